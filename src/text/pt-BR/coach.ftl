hint-warning-title = Com ajuda, sem recorde
hint-warning = Com uma dica ou verificação, a partida fica “com ajuda”: conta nas estatísticas, mas não vale recorde.
hint-warning-accept = Continuar
not-now = Agora não
hint-named = { $idea ->
    [naked-single] Há uma casa em que só cabe um número.
    [hidden-single] Há um número que só cabe em uma casa de uma linha, coluna ou bloco.
    [locked-candidates] Um número fica preso onde um bloco cruza uma linha ou coluna.
    [subsets] Algumas casas ficam reservadas para a mesma quantidade de números.
    [fish] Os lugares de um número se alinham em várias linhas e colunas.
    [wings] Algumas casas com poucos candidatos eliminam um número, em todos os casos.
    [single-digit] Linhas, colunas ou blocos com poucos lugares para um número se ligam.
    [chains] Uma cadeia de “se não é este, é aquele” leva a uma conclusão.
    [uniqueness] Certos candidatos dariam duas soluções ao sudoku.
    [almost-locked-sets] Grupos de casas quase sem números de sobra limitam uns aos outros.
   *[other] Há um candidato que, testado de cabeça, quebra uma regra.
} Consegue achar?
hint-repeated = Você já viu este passo, mas as notas que ele elimina continuam na grade.
hint-hidden = Seus números estão certos, mas alguns escondem este padrão, então ficam fora do desenho.
hint-where = Ver onde
hint-why = Por quê?
hint-not-your-notes = Candidatos da dica, não suas notas
hint-skip = Pular para o fim
hint-remove = Remover das notas
hint-pencil = Anotar o que sobra
hint-write = Sua vez: escreva o { $digit }.
hint-strike = Remova as notas riscadas.
hint-ruled-out = Os riscados não cabem.
hint-learn = Aprender
got-it = Entendi
show-me = Mostrar
check-clean-title = Nenhum erro
check-clean = Até aqui, todos os números estão certos.
mistake-title = Há um número errado
mistake = Assim não dá para terminar o sudoku. Consegue achar o erro?
mistake-first = A primeira jogada errada
mistake-shown = Com { $time } de jogo, você pôs { $digit } na { $cell }.
mistake-imported = O { $digit } na { $cell } estava lá desde o início e está errado.
mistake-count = { $count ->
    [1] É o único número errado.
   *[other] Há { $count } errados ao todo.
}
mistake-cost = { $count ->
    [0] Voltar não desfaz nenhum número certo.
    [1] Voltar também desfaz um número certo.
   *[other] Voltar também desfaz { $count } números certos.
}
mistake-go-back = Voltar até lá
mistake-remove = { $count ->
    [1] Remover o errado
   *[other] Remover os errados
}
erased-title = Falta uma nota
erased = Você apagou um candidato que ainda é possível.
erased-shown = Olhe de novo a { $cell }: você removeu ali uma nota que nada elimina.

weak-spots = Seus pontos fracos
weak-spots-next = O próximo volta em { $date }
weak-spots-in-minutes = O próximo volta daqui a { $minutes } min
weak-spots-in-hours = O próximo volta daqui a { $hours } h
weak-spots-due = { $count ->
    [1] Uma posição está pronta
   *[other] { $count } posições estão prontas
}
weak-spots-done = Nenhum ponto fraco para treinar agora.
weak-spot-missed = Este volta em breve
known = Só o que eu sei
known-help = O que você aprendeu já vem marcado. Mude à vontade: o sudoku não vai exigir mais nada.
known-seen = Você a encontra nas suas partidas
known-always = Sempre incluída
known-play = Criar meu sudoku
known-easier = Nenhum sudoku com “{ $missing }” foi encontrado. Este exige: { $hardest }.
spotting-time = Você a encontra em cerca de { $time }
lesson-idea = A ideia
lesson-page-example = Exemplo
lesson-page-try = Tente
lesson-puzzle = Usar numa partida
lesson-find = Ache: { $technique }
lesson-ask-place = Ache: { $technique }. Toque na casa e depois no número que vai nela.
lesson-ask-strike = Ache: { $technique }. Toque em uma casa e depois em um candidato que a técnica elimina ali.
lesson-held = O { $digit } está na mão. Toque na casa dele, ou no { $digit } de novo para soltá-lo.
lesson-by-candidates = Passos anteriores eliminaram candidatos. Guie-se pelos números pequenos: são os que ainda cabem em cada casa.
wrong-filled = Essa casa já está preenchida. Toque em uma vazia.
wrong-no-candidate = Não há candidato { $digit } na { $cell } para eliminar. Escolha um dos que aparecem.
wrong-clash = O { $digit } entraria em conflito com o { $digit } da { $other }. Olhe de novo.
wrong-several-fit = Não: a linha, a coluna e o bloco ainda aceitam { $digits }. Procure uma casa em que só caiba um número.
wrong-not-naked = É { $digit }, mas não é um único nu: a linha, a coluna e o bloco aceitam { $digits }.
wrong-other-places = O { $digit } também cabe em outro lugar da linha, da coluna e do bloco dessa casa. Olhe de novo.
wrong-digit = Nada obriga o { $digit } a ficar na { $cell }, e ele não é a resposta ali. Olhe de novo.
wrong-technique = Sim, o { $digit } vai na { $cell }, mas é outra técnica que mostra isso. Ache: { $technique }.
wrong-struck-answer = Nada pode eliminar o { $digit } da { $cell }: ele é a resposta ali. Olhe de novo.
wrong-not-removed = { $id ->
    [pointing] Nenhum outro bloco tem todos os seus candidatos { $digit } alinhados com essa casa.
    [claiming] Nenhuma outra linha ou coluna tem todos os seus candidatos { $digit } no bloco dessa casa.
    [naked-pair] Nenhum par de outras casas da linha, da coluna ou do bloco dela fica com o { $digit }.
    [hidden-pair] Não há outros dois números restritos a essa casa e mais uma.
    [naked-triple] Nenhum trio de outras casas da linha, da coluna ou do bloco dela fica com o { $digit }.
    [x-wing] Nenhum X-Wing do { $digit } atinge essa casa: ele limpa o resto de duas linhas ou colunas.
   *[other] De fato, o { $digit } não vai na { $cell }, mas “{ $technique }” não mostra isso.
} Olhe de novo.
lesson-right = Certo, em { $time }
lesson-right-at-last = Certo, após um erro
lesson-right-with-help = Certo, com dica
lesson-another = Outro

tour = Como jogar
tour-back = Anterior
tour-lines-title = Linhas e colunas
tour-lines = Preencha as casas vazias para que cada linha e cada coluna tenha os números de 1 a 9, sem repetir.
tour-boxes-title = Blocos
tour-boxes = Os traços grossos formam nove blocos, como o sombreado. Cada um também tem de 1 a 9, sem repetir. A regra é só essa.
tour-place = Só falta um número no bloco sombreado. Toque na casa vazia dele e depois nesse número, abaixo.
tour-clash = Isso! Agora erre de propósito: ponha { $digit } na casa contornada.
tour-erase = O { $digit } não pode se repetir na linha. Os dois estão em conflito, por isso ficam vermelhos. Toque em Apagar.
tour-notes = A casa contornada pode ser { $first } ou { $second }. Toque nela, ative Notas e anote os dois.
tour-hint = As notas lembram o que pode caber. Quando travar, toque em Dica e siga os passos. Experimente agora.
tour-stray = Ainda não. Toque em Apagar e tente de novo.
tour-stray-note = Esse é um número grande, não uma nota. Toque em Apagar e depois ative Notas.
tour-also-right = Esse também está certo. Agora preencha a casa vazia do bloco sombreado.
tour-done-title = Tudo pronto
tour-done = Todo sudoku tem uma só solução, sem chutes. Iniciante é o mais leve, e Aprender tem uma lição para cada ideia mais difícil.
tour-play = Jogar Iniciante

review = Rever
review-title = Revisão · { $game }
play-again = Jogar de novo
review-slips = { $count ->
    [0] Nenhum erro
    [1] Um erro
   *[other] { $count } erros
}
review-stalls = { $count ->
    [0] nenhuma parada longa
    [1] uma parada longa
   *[other] { $count } paradas longas
}
review-help = Arraste a linha do tempo para rever a partida.
review-stall = Parada de { $time }
review-slip = Erro
review-at = aos { $time }
review-open-step = Dava para usar: { $technique }.
review-show-step = Ver o passo
review-harder = O número seguinte também exigia: { $technique }.
review-standing = Havia um { $digit } errado na { $cell }.
review-hidden-step = Ele escondia o próximo passo: { $technique }.
review-without-slips = Calculado sem os números errados
review-slip-words = O { $digit } na { $cell } está errado.
review-timeline = Linha do tempo
review-move = Jogada { $n } de { $m }, aos { $time }
review-earlier = Jogada anterior
review-later = Próxima jogada
