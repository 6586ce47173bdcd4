## Names

family-cages = Gaiolas
family-innies = A regra do 45
technique-last-in-cage = Última da gaiola
technique-rule-of-45 = Regra do 45
technique-one-combination = Combinação única
technique-rule-of-45-across-houses = Regra do 45 ampla
technique-cage-combinations = Combinações
technique-cage-subset = Gaiola como grupo
technique-needed-digit = Número obrigatório
technique-cage-overlap = Gaiola sobreposta
technique-two-innies = Dois innies/outies
technique-large-cage = Gaiola grande
technique-cage-arrangements = Arranjos
technique-many-innies = Mais innies/outies
technique-conflicting-combinations = Choque de gaiolas
technique-killer-pair = Par killer
technique-killer-triple = Trio killer
technique-innies-less-outies = Innies − outies

## A hint’s first stage

hint-named-killer = { $technique ->
    [last-in-cage] Uma gaiola tem só uma casa vazia.
    [rule-of-45] Algumas gaiolas cobrem uma linha, coluna ou bloco, salvo por uma casa vazia.
    [one-combination] A soma de uma gaiola só pode ser feita de um jeito.
    [rule-of-45-across-houses] Algumas gaiolas cobrem várias linhas, colunas ou blocos, salvo por uma casa vazia.
    [cage-combinations] Alguns candidatos de uma gaiola não servem para a soma dela.
    [cage-subset] Uma gaiola de números conhecidos cabe em uma linha, coluna ou bloco.
    [needed-digit] Uma gaiola não fecha a soma sem certo número.
    [cage-overlap] Em uma linha, coluna ou bloco, um número só cabe dentro de uma gaiola.
    [two-innies] A regra do 45 dá a soma de duas casas vazias.
    [large-cage] Uma gaiola grande tem poucos jeitos de fechar a soma.
    [cage-arrangements] Um número serve para a soma de uma gaiola, mas não em uma das casas dela.
    [many-innies] A regra do 45 dá a soma de três ou quatro casas vazias.
    [conflicting-combinations] Uma combinação deixaria sem opções uma gaiola ou casa próxima.
    [innies-less-outies] A regra do 45 dá a diferença entre algumas casas.
   *[other] Gaiolas de uma linha, coluna ou bloco disputam os mesmos números.
} Consegue achar?

## Where to look

where-rule-of-45 = Observe { CASE($area, "the") } e some as gaiolas dali. O que sobra, ou fica para fora?
where-cage-total = Observe a gaiola { CASE($here, "of") }. O que falta para fechar a soma?
where-combinations = Observe a gaiola { CASE($here, "of") }. Quais candidatos servem mesmo para a soma?
where-needed = Observe a gaiola { CASE($here, "of") }. Qual número está em todas as combinações?
where-overlap = Procure { CASE($house, "in") } um número que só cabe na gaiola { CASE($here, "of") }.
where-conflict = Teste cada combinação na gaiola { CASE($here, "of") } e veja o que sobra para as vizinhas.
where-killer-subset = Procure { CASE($house, "in") } { count-word } gaiolas ou casas que disputam os mesmos números.

## Where a total comes from

cage-total = { $count ->
    [1] A gaiola { CASE($here, "of") } não tem outra casa
   *[other] A gaiola { CASE($here, "of") } soma { $total }
}.
cage-left = A soma da gaiola, menos os números dela, deixa { $total } para { CASE($here, "the") }.
houses-total = Observe { CASE($area, "the") }. { $count ->
    [1] Cada número aparece ali uma vez, então a soma é { $total }
   *[other] São { $count } séries completas de números, e cada uma soma { $each }
}.
cages-fall-short = As gaiolas coloridas preenchem toda essa área, menos { CASE($here, "the") }.
cages-stick-out = As gaiolas coloridas preenchem essa área e só saem dela { CASE($here, "in") }.
cages-fall-short-and-stick-out = As gaiolas coloridas coincidem com essa área, menos { CASE($here, "in") }. Some o que falta e tire o que sai.
cages-come-to = As gaiolas somam { $total }.
so-total = Logo, { CASE($here, "the") } somam { $total }.
so-sides-equal = Logo, as casas vazias que faltam somam o mesmo que as que saem.
so-more-inside = Logo, as casas vazias que faltam somam { $total } a mais que as que saem.
so-more-outside = Logo, as casas vazias que saem somam { $total } a mais que as que faltam.

## Combinations

one-combination = Só há um jeito de somar { $total } com { $count } números diferentes.
one-combination-left = Sem repetir um número da gaiola, só há um jeito de somar { $total } com { $count } números.
no-other-digit = Nenhum outro número cabe na gaiola.
combinations = Os números não se repetem. { $ways ->
    [1] Esta é a única combinação
   *[other] Estas são todas as combinações
} de { $count } números para { $total }.
combinations-lacking = { CAPITAL(CASE($here, "in")) } não cabe { $digits }: risque as combinações que usam isso.
combinations-unfit = { CAPITAL(CASE($here, "in")) } só cabe { $digits }: risque as combinações que não têm nenhum deles.
in-no-combination = Nenhuma delas tem { $digits }.
in-every-combination = Toda combinação possível tem o { $digit }, então ele fica em um dos lugares marcados.
needed-one-place = Só há um lugar para ele.
needed-seen = Uma casa que vê todos esses lugares não pode ser { $digit }.
overlap = { CAPITAL(CASE($house, "in")) }, { $digits } só { $count ->
    [1] cabe
   *[other] cabem
} { CASE($here, "in") }, que fazem parte dessa soma.
overlap-needs = Logo, a combinação tem que ter { $digits }. Risque as outras.
overlap-repeat = As outras casas da soma não podem repetir { $digits }.
conflict-square = A combinação de { $digits } não deixaria número para { CASE($here, "the") }: risque-a.
conflict-other-cage = Ali perto, { CASE($here, "the") } precisam de { $total } para a gaiola. Só isto combina com os candidatos.
conflict-cage = A combinação de { $digits } tiraria um número de cada uma delas: risque-a.
cage-needs-one = Cada combinação que serve para os candidatos tem { $digits }.
square-needs-one = E { CASE($here, "the") } tem que ser { $digits }.
killer-subset = São { $count } pedidos por { $digits }, todos { CASE($house, "in") }, onde cada número só aparece uma vez.
killer-subset-used = Juntos, eles esgotam esses números.

## Arrangements

others-at-least = { $count ->
    [1] A outra casa é
   *[other] As outras casas somam
} no mínimo { $total }, então { CASE($here, "the") } é no máximo { $bound }.
others-at-most = { $count ->
    [1] A outra casa é
   *[other] As outras casas somam
} no máximo { $total }, então { CASE($here, "the") } é no mínimo { $bound }.
balance-at-most = Com os números marcados, { CASE($here, "the") } chega ao máximo: não passa de { $bound }.
balance-at-least = Com os números marcados, { CASE($here, "the") } chega ao mínimo: é pelo menos { $bound }.
misfit = Com o { $digit } { CASE($here, "in") }, { $count ->
    [1] a outra casa teria que ser { $total }, e não pode
   *[other] as outras teriam que somar { $total }, e os candidatos que restam não permitem
}.
misfit-twice = Com o { $digit } { CASE($here, "in") }, a outra casa também teria que ser { $digit }, e não pode.
misfit-balance = Com o { $digit } { CASE($here, "in") }, nenhum candidato das outras dá essa diferença.

## Cages in other steps

naked-caged = A gaiola { CASE($here, "of") } já tem { $digits }.
forcing-cage = A gaiola { CASE($here, "of") } tem esta soma.
forcing-rule-of-45 = A regra do 45 dá isto para { CASE($here, "the") }.
forcing-total-rules-out = Com um candidato tracejado, a conta não fecha.
forcing-total-missed = Agora a conta não fecha, o que é impossível.
