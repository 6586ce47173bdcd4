import-file = Abrir um arquivo
import-file-detail = Um ou vários sudokus, salvos como coleção
import-type = Digitar um sudoku
import-type-detail = De um jornal, revista ou livro
import-paste = Cole um sudoku ou um link
import-paste-example = 81 casas, com . ou 0 nas vazias
import-paste-button = Colar
import-nothing-to-paste = Não foi possível ler o texto copiado. Cole-o direto no campo.
import-read = Ler
import-failed = Não dá para jogar isto
import-solved = Essa grade já está cheia, então não há o que jogar.
import-found = { $count ->
    [1] 1 encontrado
   *[other] { $count } encontrados
}
import-untitled = Sudoku { $number }
page-earlier = Página anterior
page-later = Próxima página
page-number = Página
editor-resume = Continuar digitando
editor-count = { $givens ->
    [1] 1 impresso
   *[other] { $givens } impressos
}, { $own ->
    [1] 1 meu
   *[other] { $own } meus
}
editor-help = Digite os números impressos, linha por linha. Para pular casas vazias, toque na próxima que tiver número.
editor-keep-going = Continue. Toque em uma casa para ir até ela. Se foi você que escreveu o número, segure a tecla dele.
editor-last-row = Continue: ainda há várias soluções. Se esse era o último número, algum está faltando ou foi digitado errado.
editor-needs-givens = Continue. Ainda faltam números impressos: desative “Meus” para digitá-los.
editor-no-solution = Sem solução.
editor-suspects = { $count ->
    [1] Sem solução. A casa tracejada deve estar errada: compare com o original.
   *[other] Sem solução. Uma das { $count } casas tracejadas deve estar errada: compare com o original.
}
editor-no-suspects = Sem solução. Se os números saíram do lugar, toque no primeiro e use Inserir ou Excluir.
editor-suspect = tracejada, pode ter erro de digitação ou de leitura
editor-ready = O sudoku tem exatamente uma solução, e o nível é { $level }.
editor-ready-givens = Uma solução, nível { $level }. Adicione seus números com “Meus”.
editor-ready-own = Uma solução, nível { $level }. Adicione todos os seus números, certos ou errados.
editor-own = Meus
editor-own-written = { $square }, meu
editor-blank = Vazia
editor-insert = Inserir
editor-inserted = Casa inserida. Os números seguintes avançaram.
editor-fell-off = O último número, { $digit }, saiu da grade.
editor-delete = Excluir
editor-deleted = Casa excluída. Os números seguintes recuaram.
editor-hint = Ver dica
editor-clear = Limpar
editor-cleared = A grade está vazia.
clear-question = Tudo o que você digitou ou desenhou será apagado.
editor-slipped = Sem solução. A linha { $row } parece deslocada. Use Inserir se falta uma casa, ou Excluir se sobra.
editor-at-end = Era a última casa. Toque em uma para mudá-la.
import-restore = Restaurar esta exportação
import-restore-question = Esta é uma exportação do Ahop, com partidas, recordes e ajustes. Restaurá-la junta tudo ao que já está aqui e mantém o melhor recorde.

## Drawing cages and regions

sketch-cages = Gaiolas
sketch-regions = Regiões
sketch-join = Unir
sketch-zero = Zero
sketch-cage-help = Arraste pelas casas de uma gaiola e digite a soma.
sketch-total = Digite a soma desta gaiola.
sketch-no-total = A gaiola da linha { $row }, coluna { $column } ainda não tem soma.
sketch-impossible = A gaiola da linha { $row }, coluna { $column } não pode somar { $total }.
sketch-grand-total = As somas dão { $found }, e não { $expected }. Compare com o original.
sketch-cages-left = Casas sem gaiola: { $count }. As somas estão em { $found } de 405.
sketch-region-help = Arraste pelas nove casas de uma região. Para ampliá-la, comece de dentro.
sketch-region-short = A região da linha { $row }, coluna { $column } tem { $count } de 9 casas. Continue de dentro dela.
sketch-regions-done = Regiões desenhadas: { $count } de 9. A última se desenha sozinha.
sketch-done = Todas as casas estão no lugar. Para digitar os números impressos, desligue “{ $tool }”.
sketch-ready = Uma solução, nível { $level }.
sketch-no-solution = Sem solução. Compare as formas e os números com o original.
sketch-too-large = Seriam mais de { $limit } casas.
sketch-joined = Casas unidas: { $count }.
sketch-totalled = Soma { $total }. Casas: { $count }.
sketch-erased = Apagado.
keys-sketch = Desenhar gaiolas ou regiões, ou parar
keys-join = Escolher casas e uni-las
