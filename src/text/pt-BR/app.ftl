### Fluent's `one` includes 0 in Portuguese, but Brazilians write "0 partidas", so every file selects on [1].

app-name = Sudoku
app-title = Ahop Sudoku
app-description = Sudoku com níveis de verdade e dicas que ensinam
load-failed = Não foi possível carregar o Ahop. Verifique sua conexão.
load-again = Tentar de novo
tab-play = Jogar
tab-learn = Aprender
tab-records = Recordes
tab-settings = Ajustes
back = Voltar
next = Avançar
close = Fechar
cancel = Cancelar
play = Jogar
carry-on = Retomar
share = Enviar
length-of-time = { $minutes ->
    [0] { $seconds ->
        [0] menos de um segundo
        [1] 1 segundo
       *[other] { $seconds } segundos
    }
   *[other] { $minutes } min { $seconds } s
}
waiting = Só um instante…
search-failed = Não deu certo. Tente de novo.
shared-copied = Copiado. É só colar.
shared-failed = Não foi possível enviar nem copiar.
file-unreadable = Não foi possível ler o arquivo.

today-title = Sudoku do dia · { $date }
today-headline = Normal, igual para todos
today-result = Resultado
next-board = { $hours ->
    [0] Próximo em { $minutes } min
   *[other] Próximo em { $hours } h e { $minutes } min
}
streak = { $days ->
    [0] Sem sequência
    [1] Sequência: 1 dia
   *[other] Sequência: { $days } dias
}
streak-at-risk = Termine o sudoku de ontem para manter sua sequência de { $days ->
    [1] 1 dia
   *[other] { $days } dias
}
continue = Continuar
record-is = Recorde: { $time }
record-none = Ainda sem recorde
evil-kind = O Diabólico exige
evil-any = Tanto faz
evil-patterns = Padrões
evil-chains = Cadeias
welcome = Primeira vez?
welcome-skip = Pular
welcome-tour = Ver tutorial
own-puzzle = Seu próprio sudoku
own-puzzle-detail = Escaneie, digite ou abra; suas coleções

unfinished = Partidas em andamento
unfinished-count = Partidas em andamento ({ $count })
unfinished-detail = { $time } de jogo · iniciada em { $date }, { $clock }
replace-question = Você tem uma partida em andamento neste nível, com { $time } de jogo. Um novo sudoku toma o lugar dela.
replace = Novo sudoku
discard = Descartar
discard-game = Descartar { $game }
discard-question = Você jogou “{ $game }” por { $time }. Descartar a partida e as notas dela?
discarded = Partida “{ $game }” descartada.
discarded-games = Descartadas: toque em uma para retomar
origin-daily = Do dia · { $date }
origin-import = { $level } · seu
origin-practice = { $level } · treino
origin-replay = { $level } · de novo
solved-before = Você já resolveu este em { $time }, então está jogando de novo.

pause = Pausar
unpause = Sair da pausa
paused = Em pausa
menu = Mais
needs = Exige:
needs-title = O que este sudoku exige
needs-help = Dando sempre o passo mais fácil, você resolve o sudoku com estas técnicas. Escolha uma para ver a lição.
undo = Desfazer
redo = Refazer
erase = Apagar
notes = Notas
auto = Auto
hint = Dica
centre-marks = Centro
colour = { $colour ->
    [green] verde
    [orange] laranja
    [purple] roxo
   *[teal] turquesa
}
fill-notes = Anotar todos os candidatos
check = Verificar erros
full-with-clash = A grade está cheia, mas os números vermelhos estão em conflito.
digit-in-hand = O { $digit } está na mão. Toque nas casas para pôr.
note-in-hand = O { $digit } está na mão. Toque nas casas para anotar.
put-down = Soltar
marking-wrong = Os erros são marcados: no próximo número, a partida fica com ajuda.
turn-off = Desligar
marked-wrong = Um erro foi marcado, então a partida agora é com ajuda.
bookmark-set = Marcar esta posição
bookmark-return = Voltar à posição marcada
bookmark-done = Posição marcada. Volte a ela pelo menu Mais.
restart = Reiniciar
restart-question = Isso apaga seus números e notas. O relógio continua correndo, e Desfazer traz tudo de volta.
share-puzzle = Enviar o sudoku
share-position = Enviar esta posição

board = Grade de Sudoku
square = Linha { $row }, coluna { $column }, { $content }
square-empty = vazia
square-given = fixo
square-clashes = em conflito
square-wrong = errado
square-notes = notas { $digits }
square-centre = notas centrais { $digits }
square-in-hint = em destaque
pad = Números
pad-key = { $count ->
    [0] { $digit }, todos colocados
    [1] { $digit }, falta 1
   *[other] { $digit }, faltam { $count }
}
read-row = Ler a linha
read-column = Ler a coluna
read-box = Ler o bloco
read-nothing = Escolha uma casa primeiro.
said-undone = Desfeito
said-redone = Refeito
said-noted = Nota { $digit } adicionada
said-unnoted = Nota { $digit } removida
said-uncoloured = Cor removida
said-squares = { $count ->
    [1] 1 casa alterada
   *[other] { $count } casas alteradas
}
said-clash = Conflito com { $cell }

solved = Resolvido
solved-in = Resolvido em { $time }
next-puzzle = Outro sudoku
record-first = Seu primeiro recorde neste nível
record-new = Novo recorde, por { $time }
usual-faster = { $time } a menos que o seu tempo habitual
usual-same = Bem no seu tempo habitual
usual-slower = { $time } a mais que o seu tempo habitual
record-assisted = Com ajuda, não vale recorde
record-replay = De novo: só vale o seu primeiro tempo
assisted = Com ajuda
daily-late = Jogado com atraso
daily-shared = Ahop Sudoku, { $date }: resolvido em { $time }

export = Exportar tudo
export-detail = Partidas, recordes e progresso em um arquivo
export-saved = Exportado.
export-partial = Exportado, mas o armazenamento está falhando, e podem faltar partidas antigas no arquivo.
export-failed = Não foi possível salvar a exportação.
restore = Restaurar de um arquivo
restore-detail = Junta ao que já está aqui e mantém o melhor recorde
restore-done = { $games ->
    [0] Restaurado. Todas as partidas já estavam aqui.
    [1] Restaurado, com uma partida adicionada.
   *[other] Restaurado, com { $games } partidas adicionadas.
}
restore-partial = { $games ->
    [0] Nenhuma partida foi adicionada.
    [1] Restaurado, com uma partida adicionada.
   *[other] Restaurado, com { $games } partidas adicionadas.
} { $left_out ->
    [1] Um registro tinha dados impossíveis e ficou de fora.
   *[other] { $left_out } registros tinham dados impossíveis e ficaram de fora.
}
restore-not-an-export = Esse arquivo não é uma exportação do Ahop. Nada foi alterado.
restore-newer = Essa exportação é de um Ahop mais novo. Atualize o app primeiro. Nada foi alterado.
restore-damaged = Essa exportação está danificada. Nada foi alterado.
restore-too-large = Esse arquivo é grande demais para ser uma exportação. Nada foi alterado.
restore-not-saved = Não foi possível guardar a exportação neste aparelho. Libere espaço e tente de novo.
storage-full = O armazenamento está cheio, e suas jogadas não estão sendo salvas. Pode continuar jogando, mas libere espaço antes de fechar o app.
storage-refused = Este aparelho não está deixando o Ahop salvar. Pode continuar jogando, mas as novas jogadas se perderão quando o app fechar.
storage-set-aside = Um arquivo salvo estava danificado e foi posto de lado. A última cópia boa, se havia uma, está em uso.
storage-newer = Alguns dados salvos são de um Ahop mais novo e ficaram intactos. Atualize o app para usá-los.
saving-again = O app voltou a salvar.
game-ended-elsewhere = Essa partida foi terminada ou descartada em outra janela.
game-forked = Esta partida também foi jogada em outra janela. As duas versões foram mantidas.
