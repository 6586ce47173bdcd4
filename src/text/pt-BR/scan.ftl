scan-no-grid = Nenhum sudoku foi encontrado nesta imagem. Tente uma que mostre a grade inteira, grande e nítida.
scan-bad-corners = Esses cantos não enquadram uma grade. Ponha um em cada canto do sudoku.
scan-unknown-format = Esta imagem não é JPEG, PNG nem WebP. Salve-a em um desses formatos e tente de novo.
scan-damaged = Esta imagem está danificada ou incompleta.
scan-file-too-large = Este arquivo tem mais de { $limit } MB. Tente uma cópia menor.
scan-too-many-pixels = Esta imagem tem pixels demais. Tente uma cópia menor.
scan-unsure = Compare estas casas com a imagem: { $squares }.

scan-title = Escanear um sudoku
scan-camera = Tirar uma foto
scan-camera-detail = De uma página, mesmo já começada
scan-gallery = Escolher uma imagem
scan-gallery-detail = Foto ou captura de tela
scan-paste = Colar uma imagem
scan-nothing-to-paste = Não foi possível ler nenhuma imagem copiada.
scan-private = A imagem é lida neste aparelho e não fica guardada.
scan-waiting = Aguardando a imagem…
scan-reading = Lendo a imagem…
scan-resume = Continuar a leitura
scan-kept = Sua leitura ficou em “{ own-puzzle }”.
scan-replace = Substituir a leitura
scan-replace-question = Você ainda não jogou sua última leitura. A nova fica no lugar dela, e qualquer correção será perdida.
scan-discard-question = Os números lidos e suas correções serão perdidos.

check-title = Confira a leitura
check-piece = Linha { $row }, coluna { $column }, como na imagem
check-ask-given = Este é um { $digit } impresso?
check-ask-own = Este { $digit } é seu?
check-ask-empty = Esta casa está vazia?
check-ask-notes = Esta casa só tem notas?
check-given = Um { $digit } impresso
check-own = Um { $digit } seu
check-empty = Uma casa vazia
check-notes = Só notas
check-unsure = { $count ->
    [1] Há uma casa duvidosa.
   *[other] Há { $count } casas duvidosas.
}
check-ready = Uma solução, nível { $level }. Toque em uma casa para compará-la com a imagem.
check-clash = Os números vermelhos estão em conflito. Mude os mal lidos. Um erro seu pode ficar.
check-solved = Este sudoku está resolvido, e todos os números estão certos.
check-several = Há várias soluções. Um número impresso está faltando ou foi lido como seu.
check-no-solution = Sem solução. Alguns números foram lidos errado, ou os seus passaram por impressos.
check-change = Mudar
check-make-own = É meu
check-make-given = É impresso
check-yes = Sim
check-which = Que número é este?
check-which-notes = Cada número põe ou tira a nota dele.
check-play = Jogar
check-corners = Mover os cantos
check-wrong-grid = Grade errada? Mova os cantos

corners-title = Ache a grade
corners-help = Arraste um círculo até cada canto do sudoku.
corners-no-grid = Nenhum sudoku foi encontrado. Se houver um, arraste um círculo até cada canto dele.
corners-picture = Sua imagem
corners-corner = Canto { $number } de 4. Use as setas para movê-lo.
corners-retake = Nova foto
corners-another = Outra imagem
corners-read = Ler a grade
