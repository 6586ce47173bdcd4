## Kinds

kinds = Rätselart
kind-classic = Klassisch
kind-killer = Killer
kind-jigsaw = Freiform
kind-diagonal = Diagonal
kind-windoku = Windoku
kind-6x6 = 6×6
kind-4x4 = 4×4
killer-easy-summary = Käfigsummen und die 45er-Regel
killer-normal-summary = Käfigkombinationen
killer-medium-summary = Ziffern, die ein Käfig braucht
killer-hard-summary = Große Käfige und längere Summen
killer-expert-summary = Ein Käfig gegen den anderen
killer-evil-summary = Muster und Ketten

## Their rules

rules = Regeln
rules-read = Verstanden
rule-boxes = Jede Zeile, jede Spalte und jeder Block enthält die Ziffern 1 bis { $size } je einmal.
rule-regions = Jede Zeile, Spalte und Region enthält die Ziffern 1 bis { $size } je einmal. Eine Region ist eine dick umrandete Form.
rule-diagonals = { $count ->
    [one] Auch die markierte Diagonale enthält sie je einmal.
   *[other] Auch die beiden langen Diagonalen enthalten sie je einmal.
}
rule-windows = Auch jedes getönte Fenster enthält sie je einmal.
rule-cages = Ein Käfig ist eine gestrichelt umrandete Gruppe von Feldern. In einem Käfig wiederholt sich keine Ziffer.
rule-totals = Die Ziffern eines Käfigs ergeben zusammen die kleine Zahl in seiner Ecke.
rule-house-total = Gut zu wissen: Jede Zeile und jede Spalte ergibt { $total }.

## A Killer's sums

show-sums = Käfigsummen zeigen
show-sums-detail = Im Killer: die Kombinationen des gewählten Käfigs und die Summe gewählter Felder
sums = Summen
colours = Farben
sums-in = in { $count }
sums-left = Wege zu { $total } { $count ->
    [one] im letzten Feld des Käfigs
   *[other] in den { $count } leeren Feldern des Käfigs
}
sums-strike = { $digits } streichen
sums-selected = Diese { $count } Felder ergeben { $total }.
said-struck = { $digits } gestrichen
said-unstruck = { $digits } zurückgeholt
clash-repeat = In diesem Käfig steht die { $digit } mehrfach.
clash-total = Dieser Käfig ergibt { $sum } statt { $total }.
clash-out-of-reach = Mit diesen Ziffern kann der Käfig nicht { $total } ergeben.
