## Reading puzzles of other kinds. Each is a cause, as in formats.ftl.

read-other-rule = este sudoku tem uma regra que o Ahop não aceita: { $rule ->
    [thermometer] termômetros
    [arrow] setas
    [difference] pontos brancos
    [ratio] pontos pretos
    [xv] marcas X e V
    [renban] linhas renban
    [whispers] linhas de sussurros
    [palindrome] palíndromos
    [betweenline] linhas de intervalo
    [antiknight] anticavalo
    [antiking] antirrei
    [nonconsecutive] não consecutivos
    [disjointgroups] grupos disjuntos
    [sandwichsum] somas sanduíche
    [littlekillersum] somas little killer
    [odd] casas ímpares
    [even] casas pares
    [quadruple] círculos quádruplos
    [fogofwar] névoa
    [givenpencilmarks] candidatos dados
    [cagelabel] gaiolas com pistas que não são somas
   *[other] “{ $rule }”
}.
read-size = a grade é de { $size }×{ $size }. O Ahop aceita grades de { $min }×{ $min } a { $max }×{ $max }.
read-drawings = este sudoku tem linhas, formas, texto ou cores desenhados. Eles podem indicar uma regra que o Ahop não aceita.
read-regions = as regiões não dividem a grade por igual. Cada uma deve ter tantas casas quanto uma linha.
read-extra-region = uma região extra não tem tantas casas quanto uma linha.
read-too-many-regions = este sudoku tem mais regiões extras do que o Ahop aceita.
read-cages = duas gaiolas dividem uma casa, ou uma gaiola tem mais casas do que há números.
read-cage-total = a gaiola que começa na linha { $row }, coluna { $column } não pode somar { $total }.
read-grand-total = as somas dão { $found } no total, e não { $expected }. Alguma está errada.
read-short-link = um link curto não contém o sudoku, e o Ahop não baixa nada. Peça o link longo, que traz o sudoku inteiro.
read-other-link = este link do SudokuPad está em um formato que o Ahop não lê. Peça o link f-puzzles do sudoku.
read-damaged-code = o código deste sudoku foi cortado ou alterado. Copie-o inteiro de novo.
read-code-too-large = este link ou código contém muito mais do que um sudoku precisa, por isso não foi aberto.
