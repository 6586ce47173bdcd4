read-on-line = Linha { $line }: { $cause }
read-whole = Infelizmente, { $cause }
read-no-puzzle = nenhum sudoku foi encontrado. Um sudoku tem 81 casas, em uma linha ou em nove, com . ou 0 nas vazias.
read-not-a-puzzle = isto não é um sudoku de 81 casas.
read-unknown-form = isto parece uma grade, mas o formato é desconhecido. Escreva-a em nove linhas de nove, com . ou 0 nas casas vazias.
read-not-text = isto é uma imagem ou outro arquivo que não é texto simples. Copie o sudoku como texto ou salve-o em um arquivo de texto UTF-8.
read-not-utf8 = este texto não está salvo em UTF-8, e alguns caracteres não podem ser lidos. Salve-o como arquivo de texto UTF-8 e abra de novo.
read-export = isto é uma exportação do Ahop, não um arquivo de sudokus. Abra com “{ restore }”, nos ajustes do app.
read-unknown-data = este JSON ou XML não tem nenhum sudoku em um formato que o Ahop conheça. Exporte o sudoku do outro app como texto simples.
read-damaged-data = este JSON ou XML está danificado ou incompleto. Exporte ou copie de novo.
read-variant = do backup deste app só é possível ler os sudokus clássicos 9×9, e este não é um deles.
read-only-solution = há uma solução, mas o sudoku dela está faltando ou tem formato desconhecido.
read-cell-count = o sudoku tem { $count ->
    [1] 1 casa
   *[other] { $count } casas
}, e não 81.
read-row-length = a linha tem { $count ->
    [1] 1 casa
   *[other] { $count } casas
}, e não 9.
read-row-count = a grade que começa aqui tem { $count ->
    [1] 1 linha
   *[other] { $count } linhas
}, e não 9.
read-unexpected = “{ $symbol }” não é um número nem uma casa vazia. Escreva . ou 0 nas vazias.
read-several-digits = uma casa tem mais de um número.
read-unclear-edges = as linhas ou colunas vazias não deixam claro onde está a grade. Copie só as nove linhas e colunas dela ou escreva 0 em cada casa vazia.
read-rounded = uma planilha tratou o sudoku como um único número e o arredondou. Formate a coluna como texto e insira o sudoku de novo.
read-damaged-progress = os números ou as notas salvos estão danificados ou não combinam com o sudoku.
read-damaged-link = este link foi cortado ou alterado. Copie a mensagem inteira e cole no Ahop, ou peça o link de novo.
read-newer-link = este link é de um Ahop mais novo. Atualize o app e abra o link de novo.
read-line-too-long = a linha é longa demais. O limite é de { $limit } KB.
read-file-too-large = o arquivo é grande demais. O limite é de { $limit } MB.
read-unreadable = não foi possível ler a entrada: { $reason }
# $house arrives as text of either gender, so no article can come before it.
read-clash = o número { $digit } aparece duas vezes ({ $house }).
read-no-solution = o sudoku não tem solução.
read-many-solutions = o sudoku tem mais de uma solução.
read-undecided = não foi possível verificar o sudoku a tempo.
read-lost-titles = Títulos omitidos: o arquivo não está em UTF-8.
