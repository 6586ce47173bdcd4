## Kinds

kinds = Tipo de sudoku
kind-classic = Clássico
kind-killer = Killer
kind-jigsaw = Irregular
kind-diagonal = Diagonal
kind-windoku = Windoku
kind-6x6 = 6×6
kind-4x4 = 4×4
killer-easy-summary = Somas das gaiolas e regra do 45
killer-normal-summary = Combinações das gaiolas
killer-medium-summary = Números que a gaiola exige
killer-hard-summary = Gaiolas grandes e somas mais longas
killer-expert-summary = Uma gaiola contra outra
killer-evil-summary = Padrões e cadeias

## Their rules

rules = Regras
rules-read = Entendi
rule-boxes = Cada linha, coluna e bloco tem os números de 1 a { $size }, uma vez cada.
rule-regions = Cada linha, coluna e região tem os números de 1 a { $size }, uma vez cada. Uma região é uma forma de borda grossa.
rule-diagonals = { $count ->
    [one] A diagonal marcada também os tem uma vez cada.
   *[other] As duas diagonais longas também os têm uma vez cada.
}
rule-windows = Cada janela sombreada também os tem uma vez cada.
rule-cages = Uma gaiola é um grupo de casas com borda tracejada. Nenhum número se repete nela.
rule-totals = Os números de uma gaiola somam o valor pequeno no seu canto.
rule-house-total = Vale saber que cada linha e cada coluna somam { $total }.

## A Killer's sums

show-sums = Mostrar somas das gaiolas
show-sums-detail = No Killer: as combinações da gaiola escolhida e a soma das casas escolhidas
sums = Somas
colours = Cores
sums-in = em { $count }
sums-left = Formas de somar { $total } { $count ->
    [one] na última casa da gaiola
   *[other] nas { $count } casas vazias da gaiola
}
sums-strike = Riscar { $digits }
sums-selected = Estas { $count } casas somam { $total }.
said-struck = { $digits } riscada
said-unstruck = { $digits } recuperada
clash-repeat = Esta gaiola repete o { $digit }.
clash-total = Esta gaiola soma { $sum }, não { $total }.
clash-out-of-reach = Com estes números, a gaiola não pode somar { $total }.
