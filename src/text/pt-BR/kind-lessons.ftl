## Paragraphs that several lessons share

lesson-on-innies = Cada linha, coluna e bloco soma 45. Quando uma gaiola sai de um deles, as casas de dentro são internas, ou innies, e as de fora, externas, ou outies.

## Killer: each line is a paragraph

lesson-last-in-cage =
    Uma gaiola é um grupo de casas com borda tracejada. Os números dela são diferentes e somam o total no seu canto.
    Quando só resta uma casa vazia, subtraia os outros números do total. O que sobra vai nessa casa.
    Sempre que escrever um número, olhe a gaiola dele. Numa gaiola de duas casas, um número sempre dá o outro.
lesson-rule-of-45 =
    Uma linha, coluna ou bloco tem de 1 a 9, então soma 45. Se gaiolas e números cobrem tudo menos uma casa, ela vale 45 menos os totais deles.
    Se as gaiolas cobrem tudo e uma casa fica de fora, ela vale os totais menos 45.
    Procure um bloco ou uma linha da borda cujo contorno as gaiolas sigam quase exatamente.
lesson-one-combination =
    Alguns totais só se formam de um jeito. 17 em duas casas é 8 e 9, e 6 em três é 1, 2 e 3. Nenhum outro número cabe ali.
    Os números pequenos são candidatos: tudo o que ainda cabe em cada casa. Tirar alguns já é avançar.
    Comece pelos totais muito baixos ou muito altos: 3, 4, 16 e 17 em duas casas; 6, 7, 23 e 24 em três.
lesson-rule-of-45-across-houses =
    Duas linhas, colunas ou blocos somam 90, três somam 135, e assim por diante. Se gaiolas e números os cobrem com uma casa a mais ou a menos, a diferença é o número dela.
    Avance a partir de uma borda, linha por linha. Depois tente blocos vizinhos. Procure um limite que só uma gaiola cruze.
lesson-cage-combinations =
    Liste as formas de somar o total de uma gaiola e descarte as que pedem um número que não cabe. Um candidato que não esteja nas restantes pode sair.
    No jogo, escolha uma casa para ver a lista acima das teclas. Comece pelas gaiolas de duas casas: cada candidato precisa do seu par na outra.
lesson-cage-subset =
    Uma gaiola com uma só combinação tem esses números. Se as casas vazias dela ficam numa mesma linha, coluna ou bloco, nenhuma outra casa dali pode tê-los.
    Quando restar uma só combinação, veja quais linhas e blocos contêm todas as casas vazias da gaiola.
lesson-needed-digit =
    8 em três casas é 1, 2, 5 ou 1, 3, 4, então a gaiola tem um 1. Uma casa que vê todos os lugares desse número na gaiola não pode tê-lo.
    Se a gaiola só tem um lugar para ele, ele vai ali.
    Compare as combinações de uma gaiola e procure um número que esteja em todas.
lesson-cage-overlap =
    Se todos os lugares de um número numa linha, coluna ou bloco ficam numa gaiola, ela o tem ali. Caem as combinações sem ele, e as outras casas dela o perdem.
    Pegue um número com poucos lugares numa linha ou bloco e veja se eles estão na mesma gaiola.
lesson-two-innies =
    { lesson-on-innies }
    Se a regra do 45 deixa duas casas assim, você sabe o total delas. Trate-as como uma gaiola oculta. Elas só podem ser iguais se não se veem.
    Conte como na regra do 45, mas aceite duas casas. Um total muito baixo ou muito alto é o que mais revela.
lesson-large-cage =
    Uma gaiola de cinco casas ou mais também tem combinações. Muitas vezes é mais fácil pensar no que falta: em 42 com oito casas só falta o 3.
    Subtraia o total de 45 e veja quais números formam a diferença. Depois veja quais não cabem em lugar nenhum da gaiola.
lesson-cage-arrangements =
    Um número pode estar numa combinação e ainda assim não caber numa casa, porque as outras não poderiam receber os demais números.
    Escolha uma gaiola de três ou quatro casas com poucos candidatos. Suponha um número numa casa e tente completar o total com as outras.
lesson-many-innies =
    { lesson-on-innies }
    Três ou quatro casas assim também formam uma gaiola oculta. Se todas se veem, ela tem combinações. Se não, pode repetir números, mas o total limita cada casa.
    Some o mínimo que as casas poderiam ter, e o máximo. Se um deles fica perto do total, caem candidatos.
lesson-conflicting-combinations =
    Uma combinação cai se deixa sem nada uma casa ou gaiola que ela vê. Ao lado de um 5 em duas casas, que é 1, 4 ou 2, 3, uma gaiola não pode ter 1 e 2 juntos.
    Olhe as gaiolas pequenas de uma linha ou bloco que querem os mesmos números, e teste cada combinação contra a vizinha.
lesson-killer-pair =
    Duas gaiolas de uma linha, coluna ou bloco precisam, cada uma, de um dos mesmos dois números. Juntas usam os dois, e nenhuma outra casa dali pode tê-los.
    Uma casa só com esses dois candidatos pode fazer o papel de uma gaiola.
    Repare nos totais que sempre usam um de dois números: 5 em duas casas tem um 1 ou um 2, e 6 também.
lesson-killer-triple =
    Três gaiolas ou casas de uma linha, coluna ou bloco precisam, cada uma, de um dos mesmos três números. Juntas usam os três, e nenhuma outra casa dali pode tê-los.
    Conte quem precisa de um número alto, 7, 8 ou 9, ou de um baixo, 1, 2 ou 3. Bastam três numa linha ou bloco.
lesson-innies-less-outies =
    { lesson-on-innies }
    Havendo das duas, a regra do 45 dá a diferença. Se uma interna vale 6 a mais que uma externa, a interna é pelo menos 7 e a externa no máximo 3.
    Procure uma linha ou bloco em que uma gaiola entra uma casa e outra sai uma. Uma diferença grande é a que mais revela.

## Diagonals, windows and regions

lesson-crossover =
    Cada diagonal precisa de todos os números. Se um deles só tem dois ou três lugares nela, uma casa que vê todos não pode tê-lo.
    Pegue dois desses lugares e siga a linha de um até a coluna do outro. Veja também onde suas linhas e colunas cruzam a outra diagonal.
lesson-hidden-window =
    As linhas 2 a 4 têm cada número três vezes, duas delas nas janelas. As nove casas que sobram têm cada número uma vez: uma janela oculta.
    As linhas 6 a 8 deixam outra, assim como as mesmas colunas. A quinta fica onde as linhas 1, 5 e 9 cruzam as colunas 1, 5 e 9.
    Leia cada uma como um bloco. Um número que já está lá não se repete, e o que só tem um lugar vai nele.
lesson-leftovers =
    Três linhas têm os mesmos números que três regiões. Se quase coincidem, as casas que as regiões não cobrem têm os mesmos números que as que ficam para fora.
    Assim, um número que não cabe de um lado sai também do outro. Vale para qualquer quantidade de linhas ou colunas.
    Avance a partir de uma borda, linha a linha. Procure um corte reto que as regiões só cruzem por poucas casas.
