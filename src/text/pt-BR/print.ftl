print-answers = Respostas
print-scan = Escaneie para dicas
print-new = Imprimir novos sudokus
print-new-detail = Um PDF para resolver no papel
print-game = Imprimir este sudoku
print-collection = Imprimir estes sudokus
print-listed = Os sudokus que seu filtro mostra, com a numeração deles
print-limited = Só os sudokus { $first } a { $last }. Cabem até { $limit } em um PDF.
print-from = Do número
print-to = Até o número
print-none-in-range = A lista não tem nenhum sudoku entre esses números.
print-nothing = A lista não tem nenhum sudoku para imprimir.
print-level = Nível
print-pages = Páginas
print-per-page = Por página
print-paper = Papel
print-progress = Com meus números e notas
print-with-answers = Respostas no final
print-codes = Cada sudoku tem um código QR. Escaneie com o celular para abri-lo no Ahop e ver dicas.
print-no-han = A fonte do PDF não tem a maioria dos caracteres chineses. Um título que precise de um deles não é impresso.
print-make = { $count ->
    [1] Criar o PDF
   *[other] Criar PDF com { $count } sudokus
}
print-saved = O PDF está pronto.
print-failed = Não foi possível salvar o PDF.
