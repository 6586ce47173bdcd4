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

## The techniques that shapes bring

hint-named-shape = { $technique ->
    [crossover] Um número tem poucos lugares numa diagonal, e uma casa vê todos.
    [hidden-window] As janelas deixam nove casas espalhadas que também têm cada número uma vez.
   *[leftovers] Algumas linhas e regiões coincidem, menos em poucas casas.
} Consegue achar?
family-shapes = Formas
technique-crossover = Cruzamento
technique-hidden-window = Janela oculta
technique-leftovers = Lei das sobras
where-hidden-window = Observe { CASE($cells, "the") }, uma janela oculta. Que número já está lá, ou só cabe num lugar?
where-leftovers = Observe { CASE($lines, "the") } e as regiões que ficam quase todas ali. O que sobra, e o que fica para fora?
window-lines = Observe { CASE($lines, "the") }. Cada número aparece ali três vezes, duas delas nas duas janelas.
window-lines-hidden = Observe { CASE($lines, "the") }. Cada número aparece ali três vezes, duas delas nessas duas janelas ocultas.
window-left = Sobra um de cada número para { CASE($cells, "the") }. É uma janela oculta.
window-one-place = Esta janela oculta só tem um lugar para o { $digit }.
window-has = Esta janela oculta já tem seu { $digit }.
coloured-area = a área colorida
leftovers-compare = Compare { CASE($lines, "the") } e { CASE($regions, "the") }. São tantas linhas quantas regiões: têm os mesmos números.
leftovers-match = Só diferem { CASE($cells, "in") }. Logo, o lado que sobra tem os mesmos números que o lado de fora.
leftovers-lack = Um lado, { CASE($cells, "the") }, não pode ter { $digits }.
leftovers-other = Então o outro também não.
