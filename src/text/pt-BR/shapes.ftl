## Names

name-region = { $case ->
    [the] a região
    [in] na região
    [of] da região
   *[plain] região
} { $number ->
    [1] superior esquerda
    [2] superior central
    [3] superior direita
    [4] central esquerda
   *[5] central
    [6] central direita
    [7] inferior esquerda
    [8] inferior central
    [9] inferior direita
}
name-region-short = { $case ->
    [the] a região
    [in] na região
    [of] da região
   *[plain] região
} { $number }
name-diagonal = { $case ->
    [the] a diagonal
    [in] na diagonal
    [of] da diagonal
   *[plain] diagonal
} { $number ->
    [1] descendente
   *[2] ascendente
}
name-window = { $case ->
    [the] a janela
    [in] na janela
    [of] da janela
   *[plain] janela
} { $number ->
    [1] superior esquerda
    [3] superior direita
    [7] inferior esquerda
   *[9] inferior direita
}
name-window-short = { $case ->
    [the] a janela
    [in] na janela
    [of] da janela
   *[plain] janela
} { $number }
square-cage = gaiola { $number }, tamanho { $count }
square-cage-total = { square-cage }, soma { $total }

## Regions in place of boxes

read-box-with-regions = Ler a região
legend-in-box-with-regions = na região
sue-de-coq-spare-with-regions = { COUNT($digits) ->
    [1] Resta o
   *[other] Restam
} { $digits }, que { CASE($here, "the") } também não podem repetir. Isso vale para a fileira e para a região.
sue-de-coq-twice-with-regions = Conte { COUNT($digits) ->
    [1] o { $digits }
   *[other] { $digits }
} duas vezes: uma para a fileira e outra para a região.
sue-de-coq-used-with-regions = Os números da fileira não cabem no resto dela, nem os da região no resto dela.

## Squares that see each other through any shape

hint-named-with-shapes = { $idea ->
    [hidden-single] Há um número que só cabe em uma casa de uma fileira ou forma. Consegue achar?
    [locked-candidates] Um número fica preso onde duas fileiras ou formas se sobrepõem. Consegue achar?
    [single-digit] Fileiras ou formas com poucos lugares para um número se ligam. Consegue achar?
   *[other] { hint-named }
}
naked-seen = Não cabe { $digits } { CASE($here, "in") }: ela já os enxerga.
sees-all-with-shapes = Casas que enxergam { $count ->
    [1] essa
    [2] ambas
   *[other] cada uma
} não podem ser { $digits }.
where-colouring-with-shapes = Comece { CASE($here, "in") } e siga os pares de casas em que uma tem de ser { $digit }.
fish-fin-true-with-shapes = Se { $count ->
    [1] a
   *[other] uma
} barbatana for { $digit }, não cabe outro { $digit } { CASE($here, "in") }, à vista dela.
colour-trap-with-shapes = Casas que enxergam os dois tipos de marca não podem ser { $digit }.
chain-seen-with-shapes = Aí o { $digit } não cabe { CASE($here, "in") }: ele se repetiria.
loop-digit-with-shapes = Dos dois jeitos, { CASE($here, "the") } é { $digit }. Casas que enxergam { $count ->
    [2] ambas
   *[other] cada uma
} não podem ser { $digit }.
