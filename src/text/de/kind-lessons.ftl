## Paragraphs that several lessons share

lesson-on-innies = Jede Zeile, jede Spalte und jeder Block ergibt 45. Ragt ein Käfig hinaus, heißen seine Felder innen Innies und die außen Outies.

## Killer: each line is a paragraph

lesson-last-in-cage =
    Ein Käfig ist eine gestrichelt umrandete Gruppe von Feldern. Seine Ziffern sind verschieden und ergeben die Summe in seiner Ecke.
    Ist nur noch ein Feld leer, zieh die anderen Ziffern von der Summe ab. Der Rest gehört in dieses Feld.
    Sieh nach jeder Ziffer auf ihren Käfig. Bei zwei Feldern ergibt eine Ziffer immer die andere.
lesson-rule-of-45 =
    Zeile, Spalte und Block enthalten 1 bis 9 und ergeben also 45. Decken Käfige und Ziffern alles bis auf ein Feld ab, ist es 45 minus ihre Summen.
    Decken die Käfige alles ab und ein Feld ragt hinaus, ist es ihre Summen minus 45.
    Such einen Block oder eine Randlinie, deren Grenze die Käfige fast genau folgen.
lesson-one-combination =
    Manche Summen gehen nur auf eine Art. 17 in zwei Feldern ist 8 und 9, 6 in drei ist 1, 2 und 3. Keine andere Ziffer passt dort.
    Die kleinen Ziffern sind Kandidaten: alles, was noch ins Feld passt. Einige zu streichen ist ein Fortschritt.
    Beginn mit sehr kleinen oder großen Summen: 3, 4, 16 und 17 in zwei Feldern; 6, 7, 23 und 24 in drei.
lesson-rule-of-45-across-houses =
    Zwei Zeilen, Spalten oder Blöcke ergeben 90, drei 135 und so weiter. Decken Käfige und Ziffern sie bis auf ein Feld genau ab, ist die Differenz dessen Ziffer.
    Geh vom Rand aus Linie für Linie nach innen. Versuch dann benachbarte Blöcke. Such eine Grenze, die nur ein Käfig überquert.
lesson-cage-combinations =
    Liste die Wege zur Summe eines Käfigs auf und streich jeden, der eine unmögliche Ziffer braucht. Ein Kandidat, der in keinem übrigen vorkommt, fällt weg.
    Im Spiel steht die Liste über den Tasten, wenn du ein Feld wählst. Beginn mit Zweierkäfigen: Jeder Kandidat braucht seinen Partner im anderen Feld.
lesson-cage-subset =
    Ein Käfig mit nur einer Kombination enthält genau diese Ziffern. Liegen seine leeren Felder in einer Zeile, Spalte oder einem Block, fallen sie dort sonst überall weg.
    Bleibt einem Käfig nur eine Kombination, sieh nach, welche Linien und Blöcke alle seine leeren Felder enthalten.
lesson-needed-digit =
    8 in drei Feldern ist 1, 2, 5 oder 1, 3, 4, der Käfig hat also sicher eine 1. Ein Feld, das alle ihre Plätze im Käfig sieht, kann sie nicht haben.
    Hat die Ziffer im Käfig nur einen Platz, gehört sie dorthin.
    Vergleich die Kombinationen eines Käfigs und such eine Ziffer, die in jeder vorkommt.
lesson-cage-overlap =
    Liegen alle Plätze einer Ziffer in Zeile, Spalte oder Block in einem Käfig, hat er sie dort. Kombinationen ohne sie fallen weg, und seine anderen Felder verlieren sie.
    Nimm eine Ziffer mit wenigen Plätzen in einer Linie oder einem Block und sieh nach, ob sie im selben Käfig liegen.
lesson-two-innies =
    { lesson-on-innies }
    Lässt die 45er-Regel zwei solche Felder übrig, kennst du ihre Summe. Behandle sie als geheimen Käfig. Gleich sein können sie nur, wenn sie sich nicht sehen.
    Rechne wie bei der 45er-Regel, aber lass zwei Felder zu. Sehr kleine oder große Summen verraten am meisten.
lesson-large-cage =
    Auch ein Käfig mit fünf oder mehr Feldern hat Kombinationen. Oft ist leichter zu sehen, was fehlt: Bei 42 in acht Feldern fehlt nur die 3.
    Zieh die Summe von 45 ab und frag, welche Ziffern die Differenz ergeben. Sieh dann, welche gar nicht in den Käfig passen.
lesson-cage-arrangements =
    Eine Ziffer kann in einer Kombination stehen und doch nicht in ein Feld passen, weil die anderen Felder dann die übrigen Ziffern nicht aufnehmen.
    Wähl einen Käfig mit drei oder vier Feldern und wenigen Kandidaten. Nimm eine Ziffer an und versuch, den Rest der Summe zu bilden.
lesson-many-innies =
    { lesson-on-innies }
    Auch drei oder vier solche Felder bilden einen geheimen Käfig. Sehen sich alle, hat er Kombinationen. Sonst dürfen sich Ziffern wiederholen, doch die Summe setzt Grenzen.
    Addiere das Kleinste, was die Felder haben können, und das Größte. Liegt eins nahe an der Summe, fallen Kandidaten weg.
lesson-conflicting-combinations =
    Eine Kombination fällt weg, wenn sie einem Feld oder Käfig in Sicht nichts übrig lässt. Neben 5 in zwei Feldern, also 1, 4 oder 2, 3, kann kein Käfig 1 und 2 haben.
    Sieh auf kleine Käfige einer Linie oder eines Blocks, die dieselben Ziffern wollen, und prüf jede Kombination am Nachbarn.
lesson-killer-pair =
    Zwei Käfige in einer Zeile, Spalte oder einem Block brauchen je eine derselben zwei Ziffern. Zusammen nutzen sie beide, also hat sie dort kein anderes Feld.
    Ein Feld mit nur diesen zwei Kandidaten kann einen Käfig ersetzen.
    Achte auf Summen, die immer eine von zwei Ziffern brauchen: 5 in zwei Feldern hat eine 1 oder 2, und 6 ebenso.
lesson-killer-triple =
    Drei Käfige oder Felder in einer Zeile, Spalte oder einem Block brauchen je eine derselben drei Ziffern. Zusammen nutzen sie alle drei, also hat sie dort kein anderes Feld.
    Zähl, wer eine hohe Ziffer braucht, 7, 8 oder 9, oder eine niedrige, 1, 2 oder 3. Drei in einer Linie oder einem Block genügen.
lesson-innies-less-outies =
    { lesson-on-innies }
    Gibt es beides, liefert die 45er-Regel ihre Differenz. Ist ein Innie um 6 größer als ein Outie, ist er mindestens 7 und der Outie höchstens 3.
    Such eine Linie oder einen Block, wo ein Käfig ein Feld hineinragt und ein anderer eins hinaus. Große Differenzen verraten am meisten.

## Diagonals, windows and regions

lesson-crossover =
    Jede Diagonale braucht jede Ziffer. Hat eine Ziffer dort nur noch zwei oder drei Plätze, passt sie in kein Feld, das sie alle sieht.
    Nimm zwei solche Plätze und folge der Zeile des einen bis zur Spalte des anderen. Achte auch darauf, wo ihre Linien die andere Diagonale treffen.
lesson-hidden-window =
    In den Zeilen 2 bis 4 steht jede Ziffer dreimal, zweimal davon in den Fenstern. Die neun übrigen Felder enthalten also jede Ziffer einmal: ein geheimes Fenster.
    Die Zeilen 6 bis 8 lassen auch eines übrig, ebenso dieselben Spalten. Das fünfte liegt dort, wo die Zeilen 1, 5 und 9 die Spalten 1, 5 und 9 kreuzen.
    Lies jedes wie einen Block. Eine Ziffer, die schon da ist, wiederholt sich nicht, und eine mit nur einem Platz gehört dorthin.
lesson-leftovers =
    Drei Zeilen enthalten dieselben Ziffern wie drei Regionen. Decken sie sich fast, haben die übrigen Felder dieselben Ziffern wie die herausragenden.
    Eine Ziffer, die auf einer Seite fehlt, entfällt also auch auf der anderen. Das gilt für beliebig viele Zeilen oder Spalten.
    Geh vom Rand aus Linie für Linie vor. Suche einen geraden Schnitt, den die Regionen nur mit wenigen Feldern überschreiten.
