## Reading puzzles of other kinds. Each is a cause, as in formats.ftl.

read-other-rule = Dieses Rätsel hat eine Regel, die Ahop nicht kennt: { $rule ->
    [thermometer] Thermometer
    [arrow] Pfeile
    [difference] weiße Punkte
    [ratio] schwarze Punkte
    [xv] X und V
    [renban] Renban-Linien
    [whispers] Flüsterlinien
    [palindrome] Palindrome
    [betweenline] Zwischenlinien
    [antiknight] Anti-Springer
    [antiking] Anti-König
    [nonconsecutive] keine Nachbarzahlen
    [disjointgroups] disjunkte Gruppen
    [sandwichsum] Sandwich-Summen
    [littlekillersum] Little-Killer-Summen
    [odd] ungerade Felder
    [even] gerade Felder
    [quadruple] Quadrupel
    [fogofwar] Nebel
    [givenpencilmarks] vorgegebene Kandidaten
    [cagelabel] Käfigangaben, die keine Summen sind
   *[other] „{ $rule }“
}.
read-size = Das Gitter ist { $size }×{ $size } groß. Ahop spielt Gitter von { $min }×{ $min } bis { $max }×{ $max }.
read-drawings = In dieses Rätsel sind Linien, Formen, Text oder Farben gezeichnet. Sie könnten für eine Regel stehen, die Ahop nicht kennt.
read-regions = Die Regionen teilen das Gitter nicht gleichmäßig. Jede braucht so viele Felder wie eine Zeile.
read-extra-region = Eine Zusatzregion hat nicht so viele Felder wie eine Zeile.
read-too-many-regions = Dieses Rätsel hat mehr Zusatzregionen, als Ahop spielen kann.
read-cages = Zwei Käfige teilen sich ein Feld, oder ein Käfig hat mehr Felder, als es Ziffern gibt.
read-cage-total = Der Käfig, der in Zeile { $row }, Spalte { $column } beginnt, kann nicht { $total } ergeben.
read-grand-total = Die Summen ergeben zusammen { $found } statt { $expected }. Eine davon muss falsch sein.
read-short-link = Ein Kurzlink enthält kein Rätsel, und Ahop lädt nichts herunter. Lass dir den langen Link schicken, der das ganze Rätsel enthält.
read-other-link = Dieser SudokuPad-Link hat ein Format, das Ahop nicht lesen kann. Lass dir den f-puzzles-Link des Rätsels schicken.
read-damaged-code = Der Code dieses Rätsels wurde gekürzt oder verändert. Kopiere ihn noch einmal ganz.
read-code-too-large = Dieser Link oder Code enthält weit mehr, als ein Rätsel braucht, und wurde deshalb nicht geöffnet.
