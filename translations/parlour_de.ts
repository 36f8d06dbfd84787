<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>CardDrop</name>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Error! Invalid integer. Try again.</source>
        <translation>Fehler! Keine ganze Zahl. Versuch es noch mal.</translation>
    </message>
    <message>
        <source>Error! Number must be less than 26.</source>
        <translation>Fehler! Die Zahl muss kleiner als 26 sein.</translation>
    </message>
    <message>
        <source>Error! Number must be greater than 1.</source>
        <translation>Fehler! Die Zahl muss größer als 1 sein.</translation>
    </message>
    <message>
        <source>Each of two players drop a card a number of times.
Whatever side the card lands on is stored.
After both players have dropped the card a user-defined number of times
the player with the most Yellows is the winner.
If both players have the same number of Yellows, it is a tie.
The number of drops must be greater than 1 and less than or equal to 25:</source>
        <translation>Zwei Spieler lassen eine Karte mehrmals fallen.
Jedes Mal wird notiert, welche Seite oben liegt.
Haben beide die Karte so oft wie gewählt geworfen,
gewinnt, wer öfter Gelb hat.
Haben beide gleich oft Gelb, steht es unentschieden.
Die Zahl der Würfe muss größer als 1 sein und darf höchstens 25 sein:</translation>
    </message>
    <message>
        <source>Card Drop is for two players.</source>
        <translation>Kartenwurf ist für zwei Spieler.</translation>
    </message>
    <message>
        <source>No player won this game. It was a tie.</source>
        <translation>Niemand hat gewonnen. Es steht unentschieden.</translation>
    </message>
    <message numerus="yes">
        <source>Congratulations %1! you have won the game with %n Yellow(s).</source>
        <translation>
            <numerusform>Glückwunsch, %1! Du hast mit %n-mal Gelb gewonnen.</numerusform>
            <numerusform>Glückwunsch, %1! Du hast mit %n-mal Gelb gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good luck %1, you are ready to play the game.</source>
        <translation>Viel Glück, %1, es kann losgehen.</translation>
    </message>
    <message>
        <source>It is time to drop the card %1 times.</source>
        <translation>Wirf die Karte jetzt %1-mal.</translation>
    </message>
    <message numerus="yes">
        <source>%n Yellow(s)</source>
        <translation>
            <numerusform>%n-mal Gelb</numerusform>
            <numerusform>%n-mal Gelb</numerusform>
        </translation>
    </message>
    <message>
        <source>The result of the game is:</source>
        <translation>Das Ergebnis des Spiels:</translation>
    </message>
    <message>
        <source>Yellows in %1 drops</source>
        <translation>Gelb in %1 Würfen</translation>
    </message>
    <message>
        <source>Yellows</source>
        <translation>Anzahl Gelb</translation>
    </message>
    <message>
        <source>Single drops</source>
        <translation>Einzelwürfe</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Card Drop</source>
        <translation>Kartenwurf</translation>
    </message>
    <message>
        <source>To drop more Yellows than the other player</source>
        <translation>Öfter Gelb werfen als der andere Spieler</translation>
    </message>
    <message>
        <source>Two players each drop a card the same number of times, from 2 to 25. It lands on Yellow or Red with equal chance. The first player makes all their drops, then the second. Most Yellows wins.</source>
        <translation>Zwei Spieler werfen eine Karte gleich oft, 2- bis 25-mal. Sie zeigt mit gleicher Chance Gelb oder Rot. Erst macht der erste Spieler alle Würfe, dann der zweite. Wer öfter Gelb hat, gewinnt.</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Würfe</translation>
    </message>
    <message>
        <source>Who gets more Yellows?</source>
        <translation>Wer hat öfter Gelb?</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>J</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>D</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>The cost in pence</source>
        <translation>Der Preis in Pence</translation>
    </message>
    <message>
        <source>The number of downloads</source>
        <translation>Die Zahl der Downloads</translation>
    </message>
    <message>
        <source>A score</source>
        <translation>Eine Punktzahl</translation>
    </message>
    <message>
        <source>nobody yet</source>
        <translation>noch niemand</translation>
    </message>
    <message>
        <source>A title</source>
        <translation>Ein Titel</translation>
    </message>
    <message>
        <source>An objective</source>
        <translation>Ein Ziel</translation>
    </message>
    <message>
        <source>Congratulations on downloading %1! It cost %2 pence.</source>
        <translation>Glückwunsch zum Download von %1! Es hat %2 Pence gekostet.</translation>
    </message>
    <message>
        <source>Title : %1</source>
        <translation>Titel: %1</translation>
    </message>
    <message>
        <source>Objective : %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>Download cost : %1</source>
        <translation>Downloadpreis: %1</translation>
    </message>
    <message>
        <source>Number of downloads to date : %1</source>
        <translation>Downloads bisher: %1</translation>
    </message>
    <message>
        <source>Best score to date : %1</source>
        <translation>Rekord bisher: %1</translation>
    </message>
    <message>
        <source>Player with best score : %1</source>
        <translation>Spieler mit dem Rekord: %1</translation>
    </message>
    <message>
        <source>Earnings to date : %1</source>
        <translation>Einnahmen bisher: %1</translation>
    </message>
    <message>
        <source>Manager’s name : %1</source>
        <translation>Name des Managers: %1</translation>
    </message>
    <message>
        <source>A surname</source>
        <translation>Ein Nachname</translation>
    </message>
    <message>
        <source>A manager ID</source>
        <translation>Eine Manager-ID</translation>
    </message>
    <message>
        <source>The catalogue has no game called “%1”.</source>
        <translation>Im Katalog gibt es kein Spiel namens „%1“.</translation>
    </message>
    <message>
        <source>A built-in game cannot be deleted.</source>
        <translation>Ein eingebautes Spiel kann nicht gelöscht werden.</translation>
    </message>
    <message>
        <source>Another manager has the ID “%1”.</source>
        <translation>Ein anderer Manager hat die ID „%1“.</translation>
    </message>
    <message>
        <source>That game is no longer in the catalogue.</source>
        <translation>Dieses Spiel ist nicht mehr im Katalog.</translation>
    </message>
    <message>
        <source>The catalogue already has a game called “%1”.</source>
        <translation>Im Katalog gibt es schon ein Spiel namens „%1“.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 had the better dice, and made the better choices.</source>
        <translation>%1 hatte die besseren Würfe und hat besser entschieden.</translation>
    </message>
    <message>
        <source>%1 had the better dice.</source>
        <translation>%1 hatte die besseren Würfe.</translation>
    </message>
    <message>
        <source>The dice were about even.</source>
        <translation>Das Würfelglück war etwa gleich verteilt.</translation>
    </message>
    <message>
        <source>%1 made the better choices.</source>
        <translation>%1 hat besser entschieden.</translation>
    </message>
    <message>
        <source>Nobody chose clearly better.</source>
        <translation>Niemand hat deutlich besser entschieden.</translation>
    </message>
    <message>
        <source>The coach helped in this game.</source>
        <translation>Der Coach hat in diesem Spiel geholfen.</translation>
    </message>
    <message>
        <source>%1 had lucky dice.</source>
        <translation>%1 hatte Würfelglück.</translation>
    </message>
    <message>
        <source>%1 had unlucky dice.</source>
        <translation>%1 hatte Würfelpech.</translation>
    </message>
    <message>
        <source>%1 had ordinary dice.</source>
        <translation>%1 hatte normale Würfe.</translation>
    </message>
    <message>
        <source>The choices could hardly have been better.</source>
        <translation>Besser hätte man kaum wählen können.</translation>
    </message>
    <message>
        <source>Better choices were worth %1.</source>
        <translation>Bessere Entscheidungen hätten %1 gebracht.</translation>
    </message>
    <message>
        <source>%1 had the coach’s help.</source>
        <translation>%1 hatte Hilfe vom Coach.</translation>
    </message>
    <message>
        <source>less than 1 game in 100</source>
        <translation>weniger als 1 von 100 Spielen</translation>
    </message>
    <message>
        <source>more than 99 games in 100</source>
        <translation>mehr als 99 von 100 Spielen</translation>
    </message>
    <message>
        <source>less than 1 time in 100</source>
        <translation>in weniger als 1 von 100 Fällen</translation>
    </message>
    <message>
        <source>more than 99 times in 100</source>
        <translation>in mehr als 99 von 100 Fällen</translation>
    </message>
    <message>
        <source>Do that</source>
        <translation>So machen</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in 100</source>
        <translation>
            <numerusform>%n von 100 Spielen</numerusform>
            <numerusform>%n von 100 Spielen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) in 100</source>
        <translation>
            <numerusform>in %n von 100 Fällen</numerusform>
            <numerusform>in %n von 100 Fällen</numerusform>
        </translation>
    </message>
    <message>
        <source>In the ending, %1’s mistakes cost %2.</source>
        <translation>Im Endspiel haben die Fehler von %1 %2 gekostet.</translation>
    </message>
    <message>
        <source>Best dice: %1.</source>
        <translation>Beste Würfe: %1.</translation>
    </message>
    <message>
        <source>Best choices: %1.</source>
        <translation>Beste Entscheidungen: %1.</translation>
    </message>
    <message>
        <source>Ask for a hint, in Pig or Five Dice</source>
        <translation>Einen Tipp holen, bei Böse Eins oder Fünf Würfel</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>%1 was not imported. %2</source>
        <translation>%1 wurde nicht importiert. %2</translation>
    </message>
    <message>
        <source>It is not clear which columns hold the names. Add the headings “First name” and “Last name”, or import it in the window.</source>
        <translation>Es ist unklar, in welchen Spalten die Namen stehen. Ergänze die Überschriften „Vorname“ und „Nachname“ oder importiere die Liste im Fenster.</translation>
    </message>
    <message>
        <source>None of its rows holds a name.</source>
        <translation>In keiner Zeile steht ein Name.</translation>
    </message>
    <message>
        <source>Line %1 was skipped. %2</source>
        <translation>Zeile %1 wurde übersprungen. %2</translation>
    </message>
    <message>
        <source>The option --%1 needs a value.</source>
        <translation>Die Option --%1 braucht einen Wert.</translation>
    </message>
    <message>
        <source>The number of threads</source>
        <translation>Die Zahl der Threads</translation>
    </message>
    <message>
        <source>The report on a game in the catalogue</source>
        <translation>Der Bericht zu einem Spiel im Katalog</translation>
    </message>
    <message>
        <source>The finished matches, oldest first</source>
        <translation>Die beendeten Partien, älteste zuerst</translation>
    </message>
    <message>
        <source>Merges exported histories into this one</source>
        <translation>Fügt exportierte Verläufe zu diesem hinzu</translation>
    </message>
    <message>
        <source>Adds the pupils of a class list</source>
        <translation>Fügt die Schüler einer Klassenliste hinzu</translation>
    </message>
    <message>
        <source>The exact odds of each total, as CSV</source>
        <translation>Die exakten Chancen jeder Summe, als CSV</translation>
    </message>
    <message>
        <source>Rolls the dice that often and counts each total, as CSV</source>
        <translation>Würfelt so oft und zählt jede Summe, als CSV</translation>
    </message>
    <message>
        <source>Parlour: play, then see the odds. Without a command it opens the window.</source>
        <translation>Parlour: erst spielen, dann die Chancen sehen. Ohne Befehl öffnet sich das Fenster.</translation>
    </message>
    <message>
        <source>Keep the database, backups, settings and logs there</source>
        <translation>Datenbank, Sicherungen, Einstellungen und Protokolle dort ablegen</translation>
    </message>
    <message>
        <source>Get the same rolls every time</source>
        <translation>Jedes Mal dieselben Würfe erhalten</translation>
    </message>
    <message>
        <source>Use that language: %1</source>
        <translation>Diese Sprache verwenden: %1</translation>
    </message>
    <message>
        <source>Log more, and to standard error too</source>
        <translation>Mehr protokollieren, auch auf die Standardfehlerausgabe</translation>
    </message>
    <message>
        <source>Show this text</source>
        <translation>Diesen Text zeigen</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Die Version zeigen</translation>
    </message>
    <message>
        <source>Write this command as: %1</source>
        <translation>Schreibe diesen Befehl so: %1</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>See parlour --help.</source>
        <translation>Siehe parlour --help.</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>Es gibt keine Option %1.</translation>
    </message>
    <message>
        <source>The option --%1 needs a whole number, not “%2”.</source>
        <translation>Die Option --%1 braucht eine ganze Zahl, nicht „%2“.</translation>
    </message>
    <message>
        <source>The language must be one of %1.</source>
        <translation>Die Sprache muss eine von diesen sein: %1.</translation>
    </message>
    <message>
        <source>The option --%1 does not go with this command.</source>
        <translation>Die Option --%1 passt nicht zu diesem Befehl.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. See parlour --help for the commands.</source>
        <translation>Es gibt keinen Bildschirm für das Fenster. Die Befehle zeigt parlour --help.</translation>
    </message>
    <message>
        <source>The file %1 went missing, so this is a new store. The backups of the old one are in %2; open the window to restore one.</source>
        <translation>Die Datei %1 war verschwunden, darum ist dies ein neuer Datenbestand. Die Sicherungen des alten liegen in %2; öffne das Fenster, um eine wiederherzustellen.</translation>
    </message>
    <message>
        <source>The format must be one of %1, not “%2”.</source>
        <translation>Das Format muss eines von %1 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>A workbook needs a file: add --output FILE.</source>
        <translation>Eine Arbeitsmappe braucht eine Datei: Ergänze --output FILE.</translation>
    </message>
    <message>
        <source>The players</source>
        <translation>Die Spieler</translation>
    </message>
    <message>
        <source>To name the encoding, add --encoding, as in --encoding windows-1250.</source>
        <translation>Die Kodierung gibst du mit --encoding an, etwa --encoding windows-1250.</translation>
    </message>
    <message>
        <source>It gave these names: %1.</source>
        <translation>Das ergab diese Namen: %1.</translation>
    </message>
    <message>
        <source>Each time counts as another pupil, unless you add --merge-repeats.</source>
        <translation>Jede Nennung zählt als eigenes Kind, außer du ergänzt --merge-repeats.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>The history has no finished match with the ID “%1”.</source>
        <translation>Im Verlauf gibt es keine beendete Partie mit der ID „%1“.</translation>
    </message>
    <message>
        <source>%1 has no coach, so its matches cannot be reviewed.</source>
        <translation>%1 hat keinen Coach, darum lassen sich die Partien nicht auswerten.</translation>
    </message>
    <message>
        <source>The chance of winning after each choice, as CSV</source>
        <translation>Die Gewinnchance nach jeder Entscheidung, als CSV</translation>
    </message>
    <message>
        <source>Splits a finished match into luck and choices, as CSV</source>
        <translation>Zerlegt eine beendete Partie in Glück und Entscheidungen, als CSV</translation>
    </message>
    <message>
        <source>There is no box “%1”. The boxes are %2.</source>
        <translation>Es gibt kein Feld „%1“. Die Felder sind %2.</translation>
    </message>
    <message>
        <source>The dice must be five digits from 1 to 6, such as 13356, not “%1”.</source>
        <translation>Die Würfel müssen fünf Ziffern von 1 bis 6 sein, etwa 13356, nicht „%1“.</translation>
    </message>
    <message>
        <source>The options --dice and --rolls-left go together.</source>
        <translation>Die Optionen --dice und --rolls-left gehören zusammen.</translation>
    </message>
    <message>
        <source>Give either some dice or --file FILE.</source>
        <translation>Gib entweder Würfel oder --file DATEI an.</translation>
    </message>
    <message>
        <source>To import the hidden rows too, add --hidden-rows.</source>
        <translation>Um auch die ausgeblendeten Zeilen zu importieren, ergänze --hidden-rows.</translation>
    </message>
    <message>
        <source>%1 has no coach for %2 seats, so this match cannot be reviewed.</source>
        <translation>%1 hat für %2 Plätze keinen Coach, darum lässt sich diese Partie nicht auswerten.</translation>
    </message>
    <message>
        <source>Write a seat as TOTAL:UPPER:BOX,BOX..., with :fifty after it if five-alike holds 50, not as “%1”.</source>
        <translation>Schreibe einen Platz als TOTAL:UPPER:BOX,BOX..., mit :fifty dahinter, wenn bei five-alike 50 stehen, nicht als „%1“.</translation>
    </message>
    <message>
        <source>A seat’s total</source>
        <translation>Die Summe eines Platzes</translation>
    </message>
    <message>
        <source>The option --%1 does not go with --seat.</source>
        <translation>Die Option --%1 passt nicht zu --seat.</translation>
    </message>
    <message>
        <source>A seat alone has no chance of winning. Give a --seat for each player.</source>
        <translation>Ein Platz allein hat keine Gewinnchance. Gib für jeden Spieler ein --seat an.</translation>
    </message>
    <message>
        <source>Choices are valued by the chance of winning only in the ending: when neither of two seats has more than three boxes open, or none of more seats has more than one.</source>
        <translation>Entscheidungen werden nur im Endspiel nach der Gewinnchance bewertet: wenn keiner von zwei Plätzen mehr als drei freie Felder hat, oder bei mehr Plätzen keiner mehr als eines.</translation>
    </message>
    <message>
        <source>The chance of winning is known only once no seat has more than six boxes open.</source>
        <translation>Die Gewinnchance ist erst bekannt, wenn kein Platz mehr als sechs freie Felder hat.</translation>
    </message>
    <message>
        <source>The mean of the points still to come after each choice or, with a --seat for each player, the chance of winning, as CSV</source>
        <translation>Der Mittelwert der noch kommenden Punkte nach jeder Wahl oder, mit einem --seat je Spieler, die Gewinnchance, als CSV</translation>
    </message>
    <message>
        <source>The questions of an experiment file and their answers, as CSV</source>
        <translation>Die Fragen einer Experimentdatei und ihre Antworten, als CSV</translation>
    </message>
    <message>
        <source>Marks an answer to one of those questions and names its slip, as CSV</source>
        <translation>Bewertet eine Antwort auf eine dieser Fragen und nennt ihren Denkfehler, als CSV</translation>
    </message>
    <message>
        <source>There is no question %1: the file has %2.</source>
        <translation>Es gibt keine Frage %1: Die Datei hat %2.</translation>
    </message>
    <message>
        <source>Only a question that asks “chance”, “expect” or “likelier” can be marked here.</source>
        <translation>Hier lässt sich nur eine Frage der Art „chance“, „expect“ oder „likelier“ bewerten.</translation>
    </message>
</context>
<context>
    <name>Dice</name>
    <message>
        <source>Total: %1</source>
        <translation>Summe: %1</translation>
    </message>
    <message>
        <source>%1 (dropped)</source>
        <translation>%1 (gestrichen)</translation>
    </message>
    <message>
        <source>%1 rolled %2: %3</source>
        <translation>%1 würfelte %2: %3</translation>
    </message>
    <message>
        <source>no dice</source>
        <translation>keine Würfel</translation>
    </message>
    <message>
        <source>Faces of a %1</source>
        <translation>Seiten eines %1</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Totals of %1</source>
        <translation>Summen von %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>1 roll in %1 gives a total of %2.</source>
        <translation>1 von %1 Würfen ergibt die Summe %2.</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>To roll any dice and see their total</source>
        <translation>Beliebige Würfel werfen und ihre Summe sehen</translation>
    </message>
    <message>
        <source>%1 (rolled again)</source>
        <translation>%1 (neu gewürfelt)</translation>
    </message>
    <message>
        <source>Choose dice with a button, or type them: d20 is one die with 20 sides, and 3d6+2 is three ordinary dice plus 2. 4d6kh3 keeps the highest three; kl keeps the lowest, and dh and dl drop dice. d{1,2,3,4,5,6,6} lists the faces of a loaded die. Multiply with *, divide with /, and use brackets, abs, min and max. d6! rolls on after a 6, d6r1 rolls 1s again, d6ro1 does so once, and 5d10&gt;=7 counts the dice of 7 or more. Each player’s dice are remembered.</source>
        <translation>Wähle Würfel mit einem Knopf oder tippe sie ein: d20 (oder W20) ist ein Würfel mit 20 Seiten, und 3d6+2 sind drei gewöhnliche Würfel plus 2. 4d6kh3 behält die höchsten drei; kl behält die niedrigsten, dh und dl streichen Würfel. d{1,2,3,4,5,6,6} nennt die Seiten eines gezinkten Würfels. Multipliziere mit *, teile mit / und nutze Klammern, abs, min und max. d6! würfelt nach einer 6 weiter, d6r1 würfelt Einsen neu, d6ro1 tut das einmal, und 5d10&gt;=7 zählt die Würfel ab 7. Die Würfel jedes Spielers werden gemerkt.</translation>
    </message>
    <message>
        <source>Any dice, as often as you like</source>
        <translation>Alle Würfel, so oft du willst</translation>
    </message>
</context>
<context>
    <name>EventFigures</name>
    <message>
        <source>seen %L1</source>
        <translation>gesehen: %L1</translation>
    </message>
    <message>
        <source>Both: %1. Only A: %2. Only B: %3. Neither: %4.</source>
        <translation>Beide: %1. Nur A: %2. Nur B: %3. Keines: %4.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Two-way table. %1</source>
        <translation>Vierfeldertafel. %1</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>nicht %1</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Venn diagram. %1</source>
        <translation>Venn-Diagramm. %1</translation>
    </message>
    <message>
        <source>In all: %L1</source>
        <translation>Insgesamt: %L1</translation>
    </message>
</context>
<context>
    <name>Faces</name>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Braun</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Pink</translation>
    </message>
    <message>
        <source>Olive</source>
        <translation>Oliv</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation>Indigo</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Blume</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Blitz</translation>
    </message>
</context>
<context>
    <name>Fairness</name>
    <message>
        <source>This looks like a fair card.</source>
        <translation>Die Karte scheint fair zu sein.</translation>
    </message>
    <message>
        <source>This looks like a fair die.</source>
        <translation>Der Würfel scheint fair zu sein.</translation>
    </message>
    <message>
        <source>These look like fair dice.</source>
        <translation>Die Würfel scheinen fair zu sein.</translation>
    </message>
    <message>
        <source>This looks like pure chance.</source>
        <translation>Das sieht nach reinem Zufall aus.</translation>
    </message>
    <message>
        <source>Too few to tell.</source>
        <translation>Zu wenige für ein Urteil.</translation>
    </message>
    <message>
        <source>There is nothing to test.</source>
        <translation>Es gibt nichts zu prüfen.</translation>
    </message>
    <message>
        <source>This is a little unusual. Try some more.</source>
        <translation>Das ist etwas ungewöhnlich. Probier weiter.</translation>
    </message>
    <message>
        <source>This is surprising. It may not be fair.</source>
        <translation>Das überrascht. Vielleicht ist es nicht fair.</translation>
    </message>
    <message>
        <source>Luck can hide almost anything in fewer than %1 tries.</source>
        <translation>Bei weniger als %1 Versuchen kann der Zufall fast alles verbergen.</translation>
    </message>
    <message>
        <source>Check the tallies for a total that has no chance.</source>
        <translation>Suche in der Strichliste nach einer unmöglichen Summe.</translation>
    </message>
    <message>
        <source>A fair card is at least this uneven in %1 of %2 tries.</source>
        <translation>Eine faire Karte fällt in %1 von %2 Versuchen mindestens so ungleich.</translation>
    </message>
    <message>
        <source>A fair die is at least this uneven in %1 of %2 tries.</source>
        <translation>Ein fairer Würfel fällt in %1 von %2 Versuchen mindestens so ungleich.</translation>
    </message>
    <message>
        <source>Fair dice are at least this uneven in %1 of %2 tries.</source>
        <translation>Faire Würfel fallen in %1 von %2 Versuchen mindestens so ungleich.</translation>
    </message>
    <message>
        <source>Pure chance is at least this uneven in %1 of %2 tries.</source>
        <translation>Reiner Zufall ist in %1 von %2 Versuchen mindestens so ungleich.</translation>
    </message>
    <message>
        <source>fewer than 1</source>
        <translation>weniger als 1</translation>
    </message>
    <message>
        <source>This is surprising. It does not fit the stated odds well.</source>
        <translation>Das überrascht. Es passt schlecht zu den angegebenen Chancen.</translation>
    </message>
    <message>
        <source>This is surprising. It may not be pure chance.</source>
        <translation>Das überrascht. Vielleicht ist es kein reiner Zufall.</translation>
    </message>
    <message>
        <source>This die is loaded, and these rolls fit its odds.</source>
        <translation>Der Würfel ist gezinkt, und die Würfe passen zu seinen Chancen.</translation>
    </message>
    <message>
        <source>Such a die strays at least this far from its odds in %1 of %2 tries.</source>
        <translation>So ein Würfel weicht in %1 von %2 Versuchen mindestens so stark ab.</translation>
    </message>
    <message>
        <source>These dice are loaded, and these rolls fit their odds.</source>
        <translation>Die Würfel sind gezinkt, und die Würfe passen zu ihren Chancen.</translation>
    </message>
    <message>
        <source>Such dice stray at least this far from their odds in %1 of %2 tries.</source>
        <translation>Solche Würfel weichen in %1 von %2 Versuchen mindestens so stark ab.</translation>
    </message>
    <message>
        <source>What was seen fits the exact odds.</source>
        <translation>Das Gesehene passt zu den genauen Chancen.</translation>
    </message>
    <message>
        <source>Chance strays at least this far from the odds in %1 of %2 tries.</source>
        <translation>Der Zufall weicht in %1 von %2 Versuchen mindestens so weit ab.</translation>
    </message>
    <message>
        <source>What was seen fits your guess. Other guesses may fit too.</source>
        <translation>Das Gesehene passt zu deiner Vermutung. Andere können auch passen.</translation>
    </message>
    <message>
        <source>What was seen does not fit your guess well.</source>
        <translation>Das Gesehene passt nicht gut zu deiner Vermutung.</translation>
    </message>
    <message>
        <source>If you are right, chance strays at least this far in %1 of %2 tries.</source>
        <translation>Wenn du recht hast, weicht der Zufall in %1 von %2 Versuchen mindestens so weit ab.</translation>
    </message>
    <message>
        <source>That cannot happen with these odds.</source>
        <translation>Das kann bei diesen Chancen nicht vorkommen.</translation>
    </message>
    <message>
        <source>The result is always the same.</source>
        <translation>Das Ergebnis ist immer dasselbe.</translation>
    </message>
    <message>
        <source>Something has come up that your guess does not allow.</source>
        <translation>Es kam etwas, das nach deiner Vermutung nicht möglich ist.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1-Dateien (*.%2)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The file %1 could not be saved: %2.</source>
        <translation>Die Datei %1 konnte nicht gespeichert werden: %2.</translation>
    </message>
    <message>
        <source>it would replace a database</source>
        <translation>sie würde eine Datenbank ersetzen</translation>
    </message>
    <message>
        <source>%1 already exists. Do you want to replace it?</source>
        <translation>%1 gibt es schon. Willst du die Datei ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Parlour keeps daily, weekly and monthly backups. They still hold what was there when they were made, and Restore in the File menu brings one back.</source>
        <translation>Parlour behält tägliche, wöchentliche und monatliche Sicherungen. Sie enthalten noch den Stand von damals. Mit „Wiederherstellen“ im Menü „Datei“ holst du eine zurück.</translation>
    </message>
</context>
<context>
    <name>FiveDice</name>
    <message>
        <source>Ones</source>
        <translation>Einser</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Zweier</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Dreier</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Vierer</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Fünfer</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Sechser</translation>
    </message>
    <message>
        <source>Three alike</source>
        <translation>Drei gleiche</translation>
    </message>
    <message>
        <source>Four alike</source>
        <translation>Vier gleiche</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full House</translation>
    </message>
    <message>
        <source>Short run</source>
        <translation>Kleine Straße</translation>
    </message>
    <message>
        <source>Long run</source>
        <translation>Große Straße</translation>
    </message>
    <message>
        <source>Five alike</source>
        <translation>Fünf gleiche</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>The box five-alike cannot hold 50 while it is open.</source>
        <translation>Im Feld five-alike können keine 50 stehen, solange es frei ist.</translation>
    </message>
    <message>
        <source>The upper boxes that are filled cannot add up to %1.</source>
        <translation>Die ausgefüllten oberen Felder können nicht %1 ergeben.</translation>
    </message>
    <message>
        <source>The number of rolls left</source>
        <translation>Die Zahl der übrigen Würfe</translation>
    </message>
    <message>
        <source>%1 put %2 in %3, and won a bonus of %4!</source>
        <translation>%1 hat %2 bei „%3“ eingetragen und %4 Bonuspunkte gewonnen!</translation>
    </message>
    <message>
        <source>%1 put %2 in %3.</source>
        <translation>%1 hat %2 bei „%3“ eingetragen.</translation>
    </message>
    <message>
        <source>%1’s expected score</source>
        <translation>Erwartete Punkte von %1</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation>%1 eintragen</translation>
    </message>
    <message>
        <source>Keep none</source>
        <translation>Nichts behalten</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>%1 behalten</translation>
    </message>
    <message>
        <source>You have %1, and no roll left.</source>
        <translation>Du hast %1 und keinen Wurf mehr.</translation>
    </message>
    <message numerus="yes">
        <source>You have %1, and %n roll(s) left.</source>
        <translation>
            <numerusform>Du hast %1 und noch %n Wurf.</numerusform>
            <numerusform>Du hast %1 und noch %n Würfe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open: %1.</source>
        <translation>Frei: %1.</translation>
    </message>
    <message>
        <source>Towards the bonus: %1 of %2.</source>
        <translation>Für den Bonus: %1 von %2.</translation>
    </message>
    <message>
        <source>Five alike holds 50.</source>
        <translation>Bei „Fünf gleiche“ stehen 50.</translation>
    </message>
    <message>
        <source>Turn %1: you put %2 in %3.</source>
        <translation>Runde %1: Du hast %2 bei „%3“ eingetragen.</translation>
    </message>
    <message>
        <source>Turn %1: you kept none of %2.</source>
        <translation>Runde %1: Von %2 hast du nichts behalten.</translation>
    </message>
    <message>
        <source>Turn %1: of %2, you kept %3.</source>
        <translation>Runde %1: Von %2 hast du %3 behalten.</translation>
    </message>
    <message>
        <source>Perfect play nearly always beats %1.</source>
        <translation>Perfektes Spiel bringt fast immer mehr als %1.</translation>
    </message>
    <message>
        <source>%1 beats about %2 in 100 perfect games.</source>
        <translation>%1 schlägt etwa %2 von 100 perfekten Spielen.</translation>
    </message>
    <message>
        <source>Five Dice has no setup, but “%1” was given.</source>
        <translation>Fünf Würfel hat keine Einstellung, aber „%1“ wurde angegeben.</translation>
    </message>
    <message>
        <source>Rolls of all five</source>
        <translation>Würfe mit allen fünf</translation>
    </message>
    <message>
        <source>Five Dice</source>
        <translation>Fünf Würfel</translation>
    </message>
    <message>
        <source>To fill the score card with the highest total</source>
        <translation>Den Spielblock mit der höchsten Summe füllen</translation>
    </message>
    <message>
        <source>This processor has the instructions %1, but not “%2”.</source>
        <translation>Dieser Prozessor hat die Befehlssätze %1, aber nicht „%2“.</translation>
    </message>
    <message>
        <source>Keep or free a die, in Five Dice</source>
        <translation>Einen Würfel behalten oder freigeben, bei Fünf Würfel</translation>
    </message>
    <message>
        <source>Move along the score card</source>
        <translation>Im Spielblock weitergehen</translation>
    </message>
    <message>
        <source>Take back a box</source>
        <translation>Einen Eintrag zurücknehmen</translation>
    </message>
    <message>
        <source>3 the same: add all</source>
        <translation>3 gleich: alle addieren</translation>
    </message>
    <message>
        <source>4 the same: add all</source>
        <translation>4 gleich: alle addieren</translation>
    </message>
    <message>
        <source>3 and a pair: 25</source>
        <translation>3 und ein Paar: 25</translation>
    </message>
    <message>
        <source>4 in a row: 30</source>
        <translation>4 in Folge: 30</translation>
    </message>
    <message>
        <source>5 in a row: 40</source>
        <translation>5 in Folge: 40</translation>
    </message>
    <message>
        <source>5 the same: 50</source>
        <translation>5 gleich: 50</translation>
    </message>
    <message>
        <source>Any dice: add all</source>
        <translation>Beliebig: alle addieren</translation>
    </message>
    <message>
        <source>Add the %1s</source>
        <translation>Alle %1er addieren</translation>
    </message>
    <message>
        <source>The number of seats</source>
        <translation>Die Zahl der Plätze</translation>
    </message>
    <message>
        <source>These open boxes fit no order of play. The seats that have played in this round must come first, and have one box fewer than the others.</source>
        <translation>Diese freien Felder passen zu keiner Spielreihenfolge. Die Plätze, die in dieser Runde schon gespielt haben, müssen zuerst kommen und ein Feld weniger haben als die anderen.</translation>
    </message>
    <message>
        <source>Every box is filled, so there are no dice to roll.</source>
        <translation>Alle Felder sind ausgefüllt, also gibt es nichts zu würfeln.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 bei „%2“</translation>
    </message>
    <message>
        <source>One to six players fill a card of 13 boxes each, and the highest total wins. On your turn, roll the five dice. Then, up to twice, keep any of them and roll the rest. End by filling one open box, with 0 if the dice do not fit it. Ones to Sixes score those faces, and 63 or more in them wins a bonus of 35. Three alike, Four alike and Chance score all five dice. A full house (three of one face and two of another) scores 25, a short run (four in a row) 30, a long run (five in a row) 40, and five alike 50. Five alike again wins 100 more if that box holds 50; once both that box and the upper box of their face are filled, they also count as a full house or a run. A box can be taken back until the next roll, unless it ends the game. Gentle collects its commonest face, Sharp gets the most out of each turn, and Perfect never chooses wrongly. Perfect and the coach play for the highest mean score until the ending, and then for the win. The ending is the last three rounds for two players, and the last round for more. A game with the coach’s advice is marked as helped.</source>
        <translation>Ein bis sechs Spieler füllen je 13 Felder, und die höchste Summe gewinnt. Wenn du dran bist, wirf die fünf Würfel. Danach darfst du bis zu zweimal beliebige behalten und die übrigen neu werfen. Zum Schluss füllst du ein freies Feld aus, mit 0, wenn die Würfel nicht passen. Einser bis Sechser zählen diese Augen, und ab 63 in ihnen gibt es 35 Bonuspunkte. Drei gleiche, Vier gleiche und Chance zählen alle fünf Würfel. Ein Full House (drei einer Zahl und zwei einer anderen) bringt 25, eine kleine Straße (vier in Folge) 30, eine große Straße (fünf in Folge) 40 und fünf gleiche 50. Noch einmal fünf gleiche bringen 100 dazu, wenn in ihrem Feld 50 stehen; sind dieses Feld und das obere Feld ihrer Zahl ausgefüllt, gelten sie auch als Full House oder Straße. Ein Eintrag lässt sich bis zum nächsten Wurf zurücknehmen, außer er beendet das Spiel. Sanft sammelt die häufigste Zahl, Schlau holt aus jeder Runde das meiste heraus, und Perfekt wählt nie falsch. Perfekt und der Coach spielen bis zum Endspiel auf den höchsten Mittelwert und dann auf Sieg. Das Endspiel sind bei zwei Spielern die letzten drei Runden, bei mehr die letzte. Ein Spiel mit Rat vom Coach wird als Spiel mit Hilfe markiert.</translation>
    </message>
    <message>
        <source>%1 needs %2 to tie</source>
        <translation>%1 braucht %2 zum Gleichstand</translation>
    </message>
    <message>
        <source>%1 needs %2 to win</source>
        <translation>%1 braucht %2 zum Sieg</translation>
    </message>
    <message>
        <source>%1 needs %2 to take the lead</source>
        <translation>%1 braucht %2 für die Führung</translation>
    </message>
    <message>
        <source>You need %1 to tie</source>
        <translation>Du brauchst %1 zum Gleichstand</translation>
    </message>
    <message>
        <source>You need %1 to win</source>
        <translation>Du brauchst %1 zum Sieg</translation>
    </message>
    <message>
        <source>You need %1 to take the lead</source>
        <translation>Du brauchst %1 für die Führung</translation>
    </message>
    <message numerus="yes">
        <source>That is %n roll(s) in %1, and %2 more would tie.</source>
        <translation>
            <numerusform>Das ist %n von %1 Würfen. Bei %2 weiteren steht es unentschieden.</numerusform>
            <numerusform>Das sind %n von %1 Würfen. Bei %2 weiteren steht es unentschieden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another roll loses nothing.</source>
        <translation>Mit noch einem Wurf verlierst du nichts.</translation>
    </message>
    <message>
        <source>You are going for five alike again, and %1 more.</source>
        <translation>Du willst noch einmal fünf gleiche und %1 extra.</translation>
    </message>
    <message>
        <source>You are going for %1 in %2.</source>
        <translation>Du willst %1 bei „%2“.</translation>
    </message>
    <message>
        <source>You are going for %1 or more in %2.</source>
        <translation>Du willst %1 oder mehr bei „%2“.</translation>
    </message>
    <message>
        <source>Then one die must show %1 or more.</source>
        <translation>Dann muss ein Würfel %1 oder mehr zeigen.</translation>
    </message>
    <message>
        <source>Then two dice must make %1 or more.</source>
        <translation>Dann müssen zwei Würfel %1 oder mehr ergeben.</translation>
    </message>
    <message numerus="yes">
        <source>That is %n roll(s) in %1.</source>
        <translation>
            <numerusform>Das ist %n von %1 Würfen.</numerusform>
            <numerusform>Das sind %n von %1 Würfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>That makes your total %1, and wins the game.</source>
        <translation>Damit hast du %1 und gewinnst das Spiel.</translation>
    </message>
    <message>
        <source>That makes your total %1, and ties the game.</source>
        <translation>Damit hast du %1, und es steht unentschieden.</translation>
    </message>
    <message>
        <source>Your top boxes then reach %1, which wins the bonus of %2.</source>
        <translation>Oben erreichst du dann %1, und das bringt %2 Bonuspunkte.</translation>
    </message>
    <message>
        <source>These dice fit no open box.</source>
        <translation>Diese Würfel passen in kein freies Feld.</translation>
    </message>
    <message>
        <source>A zero costs least in %1: a whole turn of trying gets it %2.</source>
        <translation>Eine Null kostet bei „%1“ am wenigsten: In einer ganzen Runde klappt das %2.</translation>
    </message>
    <message>
        <source>Take it while you have it: a whole turn of trying gets %1 %2.</source>
        <translation>Greif zu: In einer ganzen Runde klappt „%1“ %2.</translation>
    </message>
    <message numerus="yes">
        <source>A zero costs least in %1: a whole turn of trying makes about %n point(s).</source>
        <translation>
            <numerusform>Eine Null kostet bei „%1“ am wenigsten: Eine ganze Runde bringt dort etwa %n Punkt.</numerusform>
            <numerusform>Eine Null kostet bei „%1“ am wenigsten: Eine ganze Runde bringt dort etwa %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your chance of winning has gone, so this goes for points.</source>
        <translation>Deine Gewinnchance ist dahin, also geht es um Punkte.</translation>
    </message>
    <message>
        <source>This choice wins %1.</source>
        <translation>Diese Wahl gewinnt %1.</translation>
    </message>
    <message>
        <source>Roll all five dice again.</source>
        <translation>Wirf alle fünf Würfel neu.</translation>
    </message>
    <message>
        <source>Keep the lit die.</source>
        <translation>Behalte den leuchtenden Würfel.</translation>
    </message>
    <message>
        <source>Keep the two lit dice.</source>
        <translation>Behalte die zwei leuchtenden Würfel.</translation>
    </message>
    <message>
        <source>Keep the three lit dice.</source>
        <translation>Behalte die drei leuchtenden Würfel.</translation>
    </message>
    <message>
        <source>Keep the four lit dice.</source>
        <translation>Behalte die vier leuchtenden Würfel.</translation>
    </message>
    <message>
        <source>Put %1 in %2.</source>
        <translation>Trage %1 bei „%2“ ein.</translation>
    </message>
    <message>
        <source>Put it there</source>
        <translation>Dort eintragen</translation>
    </message>
    <message>
        <source>Roll them</source>
        <translation>Alle werfen</translation>
    </message>
    <message>
        <source>Keep and roll</source>
        <translation>Behalten und würfeln</translation>
    </message>
    <message>
        <source>%1: %2 in %3, and the bonus</source>
        <translation>%1: %2 bei „%3“ und den Bonus</translation>
    </message>
    <message numerus="yes">
        <source>You are going for the %n point(s) that you need to win.</source>
        <translation>
            <numerusform>Du willst den %n Punkt, der dir zum Sieg fehlt.</numerusform>
            <numerusform>Du willst die %n Punkte, die dir zum Sieg fehlen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are going for the %n point(s) that you need to tie.</source>
        <translation>
            <numerusform>Du willst den %n Punkt, der dir zum Gleichstand fehlt.</numerusform>
            <numerusform>Du willst die %n Punkte, die dir zum Gleichstand fehlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>To win, you need %1 in %2.</source>
        <translation>Zum Sieg brauchst du %1 bei „%2“.</translation>
    </message>
    <message>
        <source>To tie, you need %1 in %2.</source>
        <translation>Zum Gleichstand brauchst du %1 bei „%2“.</translation>
    </message>
    <message>
        <source>That works %1.</source>
        <translation>Das klappt %1.</translation>
    </message>
    <message>
        <source>With two rolls, that works %1.</source>
        <translation>Mit zwei Würfen klappt das %1.</translation>
    </message>
    <message>
        <source>It is your last open box.</source>
        <translation>Es ist dein letztes freies Feld.</translation>
    </message>
    <message>
        <source>That is a good step towards the bonus: %1 of %2 so far.</source>
        <translation>Das ist ein guter Schritt zum Bonus: bisher %1 von %2.</translation>
    </message>
    <message numerus="yes">
        <source>That is a good score for %1: a whole turn of trying makes about %n point(s).</source>
        <translation>
            <numerusform>Das ist gut für „%1“: Eine ganze Runde bringt dort etwa %n Punkt.</numerusform>
            <numerusform>Das ist gut für „%1“: Eine ganze Runde bringt dort etwa %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save %1 for later: a whole turn makes about %2 points there, and these dice only %3.</source>
        <translation>Heb dir „%1“ auf: Dort bringt eine Runde etwa %2 Punkte, diese Würfel nur %3.</translation>
    </message>
    <message>
        <source>It is not much, but the next best box would be %1 in %2.</source>
        <translation>Das ist nicht viel, aber das nächstbeste Feld wäre %1 bei „%2“.</translation>
    </message>
    <message>
        <source>This choice is sure to win.</source>
        <translation>Diese Wahl gewinnt sicher.</translation>
    </message>
    <message>
        <source>What would you keep?</source>
        <translation>Was würdest du behalten?</translation>
    </message>
    <message>
        <source>Which box would you fill?</source>
        <translation>Welches Feld nimmst du?</translation>
    </message>
    <message>
        <source>Keep some, roll the rest, and fill your card.</source>
        <translation>Behalte Würfel, wirf den Rest, fülle deinen Block.</translation>
    </message>
</context>
<context>
    <name>FruitDice</name>
    <message>
        <source>A face</source>
        <translation>Eine Augenzahl</translation>
    </message>
    <message numerus="yes">
        <source>%1 came up %n time(s)</source>
        <translation>
            <numerusform>%1 kam %n-mal</numerusform>
            <numerusform>%1 kam %n-mal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n apple(s); %2</source>
        <translation>
            <numerusform>%1 und %n Apfel; %2</numerusform>
            <numerusform>%1 und %n Äpfel; %2</numerusform>
        </translation>
    </message>
    <message>
        <source>You rolled %1: you win %2 points and an apple</source>
        <translation>Du hast eine %1: Du gewinnst %2 Punkte und einen Apfel</translation>
    </message>
    <message>
        <source>You rolled %1: you win %2 points</source>
        <translation>Du hast eine %1: Du gewinnst %2 Punkte</translation>
    </message>
    <message>
        <source>You rolled %1: you lose %2 points</source>
        <translation>Du hast eine %1: Du verlierst %2 Punkte</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>Fruit Dice has no setup, but “%1” was given.</source>
        <translation>Obstwürfel hat keine Einstellungen, aber „%1“ wurde angegeben.</translation>
    </message>
    <message>
        <source>Points in ten rolls</source>
        <translation>Punkte in zehn Würfen</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>1 game in %1 ends on exactly %2 points.</source>
        <translation>1 von %1 Spielen endet mit genau %2 Punkten.</translation>
    </message>
    <message>
        <source>Single rolls</source>
        <translation>Einzelwürfe</translation>
    </message>
    <message>
        <source>Fruit Dice</source>
        <translation>Obstwürfel</translation>
    </message>
    <message>
        <source>To win the most points in ten rolls</source>
        <translation>In zehn Würfen die meisten Punkte holen</translation>
    </message>
    <message>
        <source>One to six players take turns to roll a die, ten rolls each. A 6 wins 10 points, a 5 wins 10 points and an apple, a 2 or 4 wins 5 points, and a 1 or 3 loses 15. Most points wins, and equal leaders tie.</source>
        <translation>Ein bis sechs Spieler würfeln abwechselnd, jeder zehnmal. Eine 6 bringt 10 Punkte, eine 5 bringt 10 Punkte und einen Apfel, eine 2 oder 4 bringt 5 Punkte, eine 1 oder 3 kostet 15. Wer die meisten Punkte hat, gewinnt. Bei Gleichstand an der Spitze steht es unentschieden.</translation>
    </message>
    <message>
        <source>Apples</source>
        <translation>Äpfel</translation>
    </message>
    <message>
        <source>Ten rolls for points and apples</source>
        <translation>Zehn Würfe für Punkte und Äpfel</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>%1 with %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 with %2 (%3)</source>
        <translation>%1 mit %2 (%3)</translation>
    </message>
    <message>
        <source>“%1” is not a move in %2.</source>
        <translation>„%1“ ist kein Zug in %2.</translation>
    </message>
    <message>
        <source>There is no game “%1”. The games are %2.</source>
        <translation>Es gibt kein Spiel „%1“. Die Spiele sind %2.</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>%1 cannot sit in two seats. Choose different players.</source>
        <translation>%1 kann nicht auf zwei Plätzen sitzen. Wähle verschiedene Spieler.</translation>
    </message>
    <message>
        <source>A seat is empty. Choose a player for it, or add one with the + button.</source>
        <translation>Ein Platz ist frei. Wähle einen Spieler dafür oder füge mit + einen hinzu.</translation>
    </message>
    <message>
        <source>The moves of this seat stop while it is still its turn.</source>
        <translation>Die Züge dieses Platzes hören auf, obwohl er noch am Zug ist.</translation>
    </message>
    <message>
        <source>Move %1 of this seat, “%2”, is not possible at that point.</source>
        <translation>Zug %1 dieses Platzes, „%2“, ist an dieser Stelle nicht möglich.</translation>
    </message>
    <message>
        <source>Move %1 of this seat comes after the end of the game.</source>
        <translation>Zug %1 dieses Platzes kommt nach dem Ende des Spiels.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist vorbei.</translation>
    </message>
    <message>
        <source>A choice must be made first.</source>
        <translation>Zuerst muss etwas gewählt werden.</translation>
    </message>
    <message>
        <source>This game comes from a newer version of Parlour.</source>
        <translation>Dieses Spiel stammt aus einer neueren Version von Parlour.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 finishes with %2.</source>
        <translation>%1 erreicht %2.</translation>
    </message>
    <message>
        <source>%1 wins with %2!</source>
        <translation>%1 gewinnt und hat %2!</translation>
    </message>
    <message>
        <source>It is a tie at %2: %1.</source>
        <translation>Unentschieden, je %2: %1.</translation>
    </message>
    <message>
        <source>Games won: %1.</source>
        <translation>Gewonnene Spiele: %1.</translation>
    </message>
    <message>
        <source>A new record: %1!</source>
        <translation>Ein neuer Rekord: %1!</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Lerner</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>You have beaten %1, the top of the ladder!</source>
        <translation>Du hast %1 besiegt und bist ganz oben!</translation>
    </message>
    <message>
        <source>You have beaten %1 without help!</source>
        <translation>Du hast %1 ohne Hilfe besiegt!</translation>
    </message>
</context>
<context>
    <name>Habits</name>
    <message>
        <source>After losing, you kept the same pick</source>
        <translation>Nach einer Niederlage bist du bei deiner Wahl geblieben</translation>
    </message>
    <message>
        <source>After losing, you switched to what beat you</source>
        <translation>Nach einer Niederlage hast du gewählt, was dich geschlagen hat</translation>
    </message>
    <message>
        <source>After losing, you switched to what would have won</source>
        <translation>Nach einer Niederlage hast du gewählt, was gewonnen hätte</translation>
    </message>
    <message>
        <source>After winning, you kept the same pick</source>
        <translation>Nach einem Sieg bist du bei deiner Wahl geblieben</translation>
    </message>
    <message>
        <source>After winning, you switched to what neither had picked</source>
        <translation>Nach einem Sieg hast du gewählt, was keiner gewählt hatte</translation>
    </message>
    <message>
        <source>After winning, you switched to what you had beaten</source>
        <translation>Nach einem Sieg hast du gewählt, was du geschlagen hattest</translation>
    </message>
    <message>
        <source>After a tie, you kept the same pick</source>
        <translation>Nach einem Remis bist du bei deiner Wahl geblieben</translation>
    </message>
    <message>
        <source>After a tie, you switched to what would have won</source>
        <translation>Nach einem Remis hast du gewählt, was gewonnen hätte</translation>
    </message>
    <message>
        <source>After a tie, you switched to what would have lost</source>
        <translation>Nach einem Remis hast du gewählt, was verloren hätte</translation>
    </message>
    <message>
        <source>You kept the same pick</source>
        <translation>Du bist bei deiner Wahl geblieben</translation>
    </message>
    <message>
        <source>You went round from rock to paper to scissors</source>
        <translation>Du hast reihum Stein, Papier, Schere gewählt</translation>
    </message>
    <message>
        <source>You went round from scissors to paper to rock</source>
        <translation>Du hast reihum Schere, Papier, Stein gewählt</translation>
    </message>
    <message>
        <source>You copied the computer’s last pick</source>
        <translation>Du hast die letzte Wahl des Computers nachgemacht</translation>
    </message>
    <message>
        <source>You picked what beats the computer’s last pick</source>
        <translation>Du hast gewählt, was die letzte Wahl des Computers schlägt</translation>
    </message>
    <message>
        <source>You picked what loses to the computer’s last pick</source>
        <translation>Du hast gewählt, was gegen die letzte Wahl des Computers verliert</translation>
    </message>
    <message>
        <source>You picked %1</source>
        <translation>Du hast %1 gewählt</translation>
    </message>
    <message>
        <source>After %1, you picked %2</source>
        <translation>Nach %1 hast du %2 gewählt</translation>
    </message>
    <message>
        <source>The Learner has found no habit in your picks.</source>
        <translation>Der Lerner hat bei dir keine Gewohnheit gefunden.</translation>
    </message>
    <message>
        <source>%1 %2 times out of %3.</source>
        <translation>%1: %2 von %3 Mal.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Every finished match is here. Filter the list, choose a match to replay it, and export what you see. Import your pupils’ histories, then open the class view to set them beside the exact odds.</source>
        <translation>Hier steht jede beendete Partie. Filtere die Liste, wähle eine Partie zum Nachspielen und exportiere, was du siehst. Importiere die Verläufe deiner Schüler und vergleiche sie in der Klassenansicht mit den exakten Chancen.</translation>
    </message>
    <message>
        <source>Rules and guide</source>
        <translation>Regeln und Anleitung</translation>
    </message>
    <message>
        <source>Play, then see the odds</source>
        <translation>Erst spielen, dann die Chancen sehen</translation>
    </message>
    <message>
        <source>Every move is saved at once, so you can stop at any time. Beside each table, the bars show what has been seen and the lines what should happen in the long run. Hide the odds to predict first. Then play, or simulate a million tries, and watch the Trend close in on the exact value. The verdict says how often luck alone is that uneven; it is a hint, never proof.</source>
        <translation>Jeder Zug wird sofort gespeichert, du kannst also jederzeit aufhören. Neben jedem Tisch zeigen die Balken, was beobachtet wurde, und die Linien, was auf Dauer zu erwarten ist. Blende die Chancen aus, um erst zu raten. Spiele dann oder simuliere eine Million Versuche und sieh, wie sich der Trend dem exakten Wert nähert. Das Urteil sagt, wie oft reiner Zufall so ungleich ausfällt; es ist ein Hinweis, nie ein Beweis.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>About Parlour</source>
        <translation>Über Parlour</translation>
    </message>
    <message>
        <source>An offline games table for families and classrooms. Its translations are machine-made.</source>
        <translation>Ein Offline-Spieltisch für Familien und Schulklassen. Die Übersetzungen sind maschinell erstellt.</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>Datenordner</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>SQLite is in the public domain. The Learner’s table of what people do comes from data by Brockbank and Vul (2024), released under CC0.</source>
        <translation>SQLite ist gemeinfrei. Die Tabelle des Lerners zum Verhalten von Menschen beruht auf Daten von Brockbank und Vul (2024), veröffentlicht unter CC0.</translation>
    </message>
    <message>
        <source>Make the main move</source>
        <translation>Den Hauptzug machen</translation>
    </message>
    <message>
        <source>Start a rematch</source>
        <translation>Eine Revanche starten</translation>
    </message>
    <message>
        <source>Set up a new game</source>
        <translation>Ein neues Spiel einrichten</translation>
    </message>
    <message>
        <source>Move to the next control</source>
        <translation>Zum nächsten Bedienelement</translation>
    </message>
    <message>
        <source>Show or hide the odds</source>
        <translation>Chancen ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Enter or leave full screen</source>
        <translation>Vollbild ein- oder ausschalten</translation>
    </message>
    <message>
        <source>Paste a class list</source>
        <translation>Eine Klassenliste einfügen</translation>
    </message>
    <message>
        <source>Delete the selected matches</source>
        <translation>Die gewählten Partien löschen</translation>
    </message>
    <message>
        <source>Open the rules and the guide</source>
        <translation>Regeln und Anleitung öffnen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Add a player by their full name, or import, paste or drop a class list. Select a player to edit their names, make a gamer tag from their name and a number, or delete them. Select several to move them to a class, to merge two who are one, or to delete them. Once there are classes, each list can be narrowed to one.</source>
        <translation>Füge einen Spieler mit vollem Namen hinzu, oder importiere eine Klassenliste, füge sie ein oder ziehe sie hierher. Wähle einen Spieler, um seine Namen zu ändern, aus Name und Zahl einen Gamertag zu machen oder ihn zu löschen. Wähle mehrere, um sie in eine Klasse zu verschieben, zwei zusammenzuführen, die derselbe sind, oder sie zu löschen. Sobald es Klassen gibt, lässt sich jede Liste auf eine eingrenzen.</translation>
    </message>
    <message>
        <source>Go to the history</source>
        <translation>Zum Verlauf gehen</translation>
    </message>
    <message>
        <source>Turn the sound off or on</source>
        <translation>Ton aus- oder einschalten</translation>
    </message>
    <message>
        <source>Each player’s page has their records and form, and shows whether their choices are improving.</source>
        <translation>Die Seite jedes Spielers zeigt Rekorde und Form, und ob seine Entscheidungen besser werden.</translation>
    </message>
    <message>
        <source>Point at a bar for its figures, and press More for everything else.</source>
        <translation>Zeige auf eine Säule, um ihre Zahlen zu sehen, und drücke „Mehr“ für alles Weitere.</translation>
    </message>
    <message>
        <source>Review shows how much of a game of Pig or Five Dice was luck.</source>
        <translation>„Auswertung“ zeigt, wie viel an einer Partie Böse Eins oder Fünf Würfel Glück war.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Rules and guide</source>
        <translation>&amp;Regeln und Anleitung</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;About Parlour</source>
        <translation>Über &amp;Parlour</translation>
    </message>
    <message>
        <source>Choose a ready lesson or build a new one, and hand it out to a folder that your pupils can reach. Each opens the file, picks their name, answers, plays and hands in. Results, Answers and Markbook fill as their files arrive; without computers, type in tallies and count hands. Reveal shows the exact odds and the right answers, and Print gives worksheets and their key.</source>
        <translation>Wähle eine fertige Stunde oder baue eine neue, und teile sie in einen Ordner aus, den die Klasse erreicht. Alle öffnen die Datei, wählen ihren Namen, antworten, spielen und geben ab. „Ergebnisse“, „Antworten“ und „Notenbuch“ füllen sich, sobald die Dateien eintreffen; ohne Computer tippst du die Anzahlen ein und zählst Meldungen. „Aufdecken“ zeigt die genauen Chancen und die richtigen Antworten, und „Drucken“ liefert Arbeitsblätter und ihr Lösungsblatt.</translation>
    </message>
    <message>
        <source>Choose a game to read its report. Under Manage, add games and managers of your own and submit scores. A download is only counted: nothing is fetched or charged. A built-in game’s best score comes from the history.</source>
        <translation>Wähle ein Spiel, um seinen Bericht zu lesen. Unter „Verwalten“ fügst du eigene Spiele und Manager hinzu und reichst Ergebnisse ein. Ein Download wird nur gezählt: Nichts wird geladen oder berechnet. Der Rekord eines eingebauten Spiels stammt aus dem Verlauf.</translation>
    </message>
    <message>
        <source>Go to Home</source>
        <translation>Zur Startseite gehen</translation>
    </message>
    <message>
        <source>Go to the first game; the other digits go to the tabs after it</source>
        <translation>Zum ersten Spiel; die anderen Ziffern führen zu den Tabs danach</translation>
    </message>
    <message>
        <source>Type your name or tick your face, and the tables seat you. Choose any game, or press a robot to challenge it: a win without the coach’s help gives it a tick. Today’s five are puzzles at your own level, and some come from mistakes in your own games. In this month’s table, Luck is your games with lucky dice minus those with unlucky dice.</source>
        <translation>Tippe deinen Namen ein oder hake dein Bild an, und du hast an jedem Tisch einen Platz. Wähle ein Spiel oder drücke auf einen Roboter, um ihn herauszufordern: Gewinnst du ohne Hilfe des Coachs, bekommt er einen Haken. „Fünf für heute“ sind Knobeleien auf deiner Stufe, und manche stammen aus Fehlern in deinen eigenen Spielen. In der Tabelle dieses Monats ist „Glück“ die Zahl deiner Spiele mit Würfelglück minus die mit Würfelpech.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>=== GAME HISTORY ===</source>
        <translation>=== SPIELVERLAUF ===</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>These games have no puzzles.</source>
        <translation>Zu diesen Spielen gibt es keine Knobeleien.</translation>
    </message>
    <message>
        <source>What would you do?</source>
        <translation>Was würdest du tun?</translation>
    </message>
    <message>
        <source>What are the chances?</source>
        <translation>Wie stehen die Chancen?</translation>
    </message>
    <message>
        <source>No game has more than %1 seats. Untick somebody first.</source>
        <translation>Kein Spiel hat mehr als %1 Plätze. Nimm erst einen Haken weg.</translation>
    </message>
    <message>
        <source>The more there is of a colour, the likelier it is to come up.</source>
        <translation>Je mehr es von einer Farbe gibt, desto wahrscheinlicher kommt sie.</translation>
    </message>
    <message>
        <source>Several players have that name. Choose from the list, or type more of it.</source>
        <translation>Mehrere Spieler heißen so. Wähle aus der Liste oder tippe mehr vom Namen.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>There is no heading, so “Smith, Bob” is read as last name, then first name.</source>
        <translation>Es gibt keine Kopfzeile, also wird „Schmidt, Ben“ als Nachname, dann Vorname gelesen.</translation>
    </message>
    <message>
        <source>There is no heading, so column %1 is read as the whole name.</source>
        <translation>Es gibt keine Kopfzeile, also wird Spalte %1 als ganzer Name gelesen.</translation>
    </message>
    <message>
        <source>There is no heading, so first names are taken to come before last names.</source>
        <translation>Es gibt keine Kopfzeile, also wird erst der Vorname, dann der Nachname gelesen.</translation>
    </message>
    <message>
        <source>A class list can have at most %1 players and 10 MB.</source>
        <translation>Eine Klassenliste darf höchstens %1 Spieler und 10 MB haben.</translation>
    </message>
    <message>
        <source>This is a history file, not a class list. Import it as a history.</source>
        <translation>Das ist eine Verlaufsdatei, keine Klassenliste. Importiere sie als Verlauf.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Sie ist leer.</translation>
    </message>
    <message>
        <source>It is not UTF-8, so it was read as %1. Check the accents.</source>
        <translation>Sie ist nicht in UTF-8 und wurde als %1 gelesen. Prüfe Umlaute und Akzente.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>A row can have at most 64 KB. Is a quotation mark left open?</source>
        <translation>Eine Zeile darf höchstens 64 KB haben. Ist ein Anführungszeichen noch offen?</translation>
    </message>
    <message>
        <source>A quotation mark is opened and never closed.</source>
        <translation>Ein Anführungszeichen wird geöffnet, aber nie geschlossen.</translation>
    </message>
    <message>
        <source>The column %1 holds “%2”, where it needs %3.</source>
        <translation>In Spalte %1 steht „%2“, erwartet wird %3.</translation>
    </message>
    <message>
        <source>a UUID</source>
        <translation>eine UUID</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>“win”, “loss”, “tie” or nothing</source>
        <translation>„win“, „loss“, „tie“ oder nichts</translation>
    </message>
    <message>
        <source>The outcome is given as “%1”, but the moves make it “%2”. Is a seat missing?</source>
        <translation>Als Ausgang ist „%1“ angegeben, die Züge ergeben aber „%2“. Fehlt ein Platz?</translation>
    </message>
    <message>
        <source>The score is given as %1, but the moves make it %2.</source>
        <translation>Als Punktzahl ist %1 angegeben, die Züge ergeben aber %2.</translation>
    </message>
    <message>
        <source>A history file can have at most 2 GB.</source>
        <translation>Eine Verlaufsdatei darf höchstens 2 GB haben.</translation>
    </message>
    <message>
        <source>The column %1 is missing.</source>
        <translation>Die Spalte %1 fehlt.</translation>
    </message>
    <message>
        <source>a time with the year first, such as 2026-03-01T09:30:00Z</source>
        <translation>eine Zeit mit dem Jahr zuerst, etwa 2026-03-01T09:30:00Z</translation>
    </message>
    <message>
        <source>Seat %1 of this match is missing.</source>
        <translation>Platz %1 dieser Partie fehlt.</translation>
    </message>
    <message>
        <source>Its game, setup or time differs from line %1 of the same match.</source>
        <translation>Spiel, Einstellung oder Zeit weicht von Zeile %1 derselben Partie ab.</translation>
    </message>
    <message>
        <source>Seat %1 is taken twice, or is not a seat of this game.</source>
        <translation>Platz %1 ist doppelt besetzt oder gehört nicht zu diesem Spiel.</translation>
    </message>
    <message>
        <source>The moves number %1, where this game has %2.</source>
        <translation>Die Zahl der Züge ist %1, dieses Spiel hat aber %2.</translation>
    </message>
    <message>
        <source>Matches: %1 new, %2 known.</source>
        <translation>Partien: %1 neu, %2 bekannt.</translation>
    </message>
    <message>
        <source>It cannot be opened: %1.</source>
        <translation>Sie lässt sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>It is a folder. Choose the files in it.</source>
        <translation>Das ist ein Ordner. Wähle die Dateien darin.</translation>
    </message>
    <message>
        <source>It has no name.</source>
        <translation>Sie enthält keinen Namen.</translation>
    </message>
    <message>
        <source>It is a title or a heading.</source>
        <translation>Das ist ein Titel oder eine Überschrift.</translation>
    </message>
    <message>
        <source>It does not look like a pupil.</source>
        <translation>Das sieht nicht nach einem Schüler aus.</translation>
    </message>
    <message>
        <source>Players: %1 new, %2 known. Rows skipped: %3.</source>
        <translation>Spieler: %1 neu, %2 bekannt. Übersprungene Zeilen: %3.</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>ein Bild</translation>
    </message>
    <message>
        <source>a formatted document, such as a PDF or a web page</source>
        <translation>ein formatiertes Dokument, etwa ein PDF oder eine Webseite</translation>
    </message>
    <message>
        <source>This is a database, not plain text. To use a backup, choose Restore in the File menu.</source>
        <translation>Das ist eine Datenbank, kein reiner Text. Für eine Sicherung wähle „Wiederherstellen“ im Menü „Datei“.</translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>Sie lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>a file of another kind</source>
        <translation>eine Datei anderer Art</translation>
    </message>
    <message>
        <source>There is no heading, so the names in capitals are read as last names.</source>
        <translation>Es gibt keine Überschrift, darum gelten die Namen in Großbuchstaben als Nachnamen.</translation>
    </message>
    <message>
        <source>It has email addresses, but no names.</source>
        <translation>Die Datei enthält E-Mail-Adressen, aber keine Namen.</translation>
    </message>
    <message>
        <source>This is %1. Save or export it as CSV, .xlsx or .ods, or copy the names and paste them.</source>
        <translation>Das ist %1. Speichere oder exportiere den Inhalt als CSV, .xlsx oder .ods, oder kopiere die Namen und füge sie ein.</translation>
    </message>
    <message>
        <source>a document, an archive, or a workbook that is old, damaged or protected by a password</source>
        <translation>ein Dokument, ein Archiv oder eine alte, beschädigte oder passwortgeschützte Arbeitsmappe</translation>
    </message>
    <message>
        <source>This is not a history file: it has no match_id heading. Export the history from Parlour as a workbook or as CSV.</source>
        <translation>Das ist keine Verlaufsdatei: Die Überschrift match_id fehlt. Exportiere den Verlauf aus Parlour als Arbeitsmappe oder als CSV.</translation>
    </message>
    <message>
        <source>It is not ticked.</source>
        <translation>Sie ist nicht angehakt.</translation>
    </message>
    <message>
        <source>It repeats line %1.</source>
        <translation>Sie wiederholt Zeile %1.</translation>
    </message>
    <message>
        <source>In the list more than once: %1.</source>
        <translation>Mehrmals in der Liste: %1.</translation>
    </message>
    <message>
        <source>Its letters are in an encoding that cannot be told for sure. Choose the encoding, or save it again as “CSV UTF-8”.</source>
        <translation>Die Kodierung der Buchstaben lässt sich nicht sicher erkennen. Wähle sie aus oder speichere die Datei neu als „CSV UTF-8“.</translation>
    </message>
    <message>
        <source>Some of its letters are not in the encoding %1.</source>
        <translation>Einige Buchstaben sind nicht in der Kodierung %1.</translation>
    </message>
    <message>
        <source>There is no encoding “%1”. Names such as windows-1250 or macintosh work.</source>
        <translation>Es gibt keine Kodierung „%1“. Namen wie windows-1250 oder macintosh funktionieren.</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Hidden rows were left out: %1.</source>
        <translation>Ausgeblendete Zeilen wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The pupils have only one name each, and these columns of text were not used: %1.</source>
        <translation>Die Kinder haben nur je einen Namen, und diese Textspalten wurden nicht verwendet: %1.</translation>
    </message>
    <message>
        <source>Column %1 is headed %2 too, and was not used.</source>
        <translation>Auch Spalte %1 heißt %2; sie wurde nicht verwendet.</translation>
    </message>
    <message>
        <source>The column %1 is read as the first name.</source>
        <translation>Die Spalte %1 wird als Vorname gelesen.</translation>
    </message>
    <message>
        <source>The column %1 is read as the last name.</source>
        <translation>Die Spalte %1 wird als Nachname gelesen.</translation>
    </message>
    <message>
        <source>The column %1 is read as the whole name.</source>
        <translation>Die Spalte %1 wird als ganzer Name gelesen.</translation>
    </message>
    <message>
        <source>It is hidden.</source>
        <translation>Sie ist ausgeblendet.</translation>
    </message>
    <message>
        <source>It belongs to the row above.</source>
        <translation>Sie gehört zur Zeile darüber.</translation>
    </message>
    <message>
        <source>The moves of one seat can fill at most 64 KB.</source>
        <translation>Die Züge eines Platzes dürfen höchstens 64 KB füllen.</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>%1 can have at most %2 characters.</source>
        <translation>%1 darf höchstens %2 Zeichen haben.</translation>
    </message>
    <message>
        <source>%1 cannot hold control characters, such as tabs or line breaks.</source>
        <translation>%1 darf keine Steuerzeichen wie Tabulatoren oder Zeilenumbrüche enthalten.</translation>
    </message>
    <message>
        <source>%1 cannot be empty.</source>
        <translation>%1 darf nicht leer sein.</translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>The setup must be an experiment’s ID and its title, not “%1”.</source>
        <translation>Die Einstellung muss Kennung und Titel eines Experiments sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>The title</source>
        <translation>Der Titel</translation>
    </message>
    <message>
        <source>Open this experiment’s file in the Lab to see its odds.</source>
        <translation>Öffne die Datei dieses Experiments im Labor, um seine Chancen zu sehen.</translation>
    </message>
    <message>
        <source>1 try in %1 gives %2.</source>
        <translation>1 von %1 Versuchen ergibt %2.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Ergebnis: %1</translation>
    </message>
    <message>
        <source>%1 drew %2</source>
        <translation>%1 zog %2</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>The labels of this trial fill more than 60 KB, which is the limit. It can still be simulated.</source>
        <translation>Die Namen dieses Versuchs füllen mehr als 60 KB, und das ist die Grenze. Er lässt sich trotzdem simulieren.</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>To try out coins, dice, spinners and bags</source>
        <translation>Münzen, Würfel, Glücksräder und Beutel ausprobieren</translation>
    </message>
    <message>
        <source>It has no outcomes.</source>
        <translation>Er hat keine Ergebnisse.</translation>
    </message>
    <message>
        <source>The number of outcomes</source>
        <translation>Die Zahl der Ergebnisse</translation>
    </message>
    <message>
        <source>The number of draws</source>
        <translation>Die Zahl der Ziehungen</translation>
    </message>
    <message>
        <source>A label</source>
        <translation>Ein Name</translation>
    </message>
    <message>
        <source>The label “%1” is there twice.</source>
        <translation>Der Name „%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>The weight of “%1”</source>
        <translation>Das Gewicht von „%1“</translation>
    </message>
    <message>
        <source>The colour of “%1” must be written like #f7c531.</source>
        <translation>Die Farbe von „%1“ muss wie #f7c531 geschrieben sein.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number, so it needs a value for what is recorded.</source>
        <translation>„%1“ ist keine ganze Zahl und braucht daher einen Wert für das, was notiert wird.</translation>
    </message>
    <message>
        <source>It has more draws than counters.</source>
        <translation>Er hat mehr Ziehungen als Plättchen.</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>Die Frage</translation>
    </message>
    <message>
        <source>The number of steps</source>
        <translation>Die Zahl der Schritte</translation>
    </message>
    <message>
        <source>The number of draws in all</source>
        <translation>Die Zahl aller Ziehungen</translation>
    </message>
    <message>
        <source>What is recorded needs a label to look for, under “of”.</source>
        <translation>Was notiert wird, braucht unter „of“ einen gesuchten Namen.</translation>
    </message>
    <message>
        <source>No outcome has the label “%1”, which is to be looked for.</source>
        <translation>Kein Ergebnis hat den gesuchten Namen „%1“.</translation>
    </message>
    <message>
        <source>The draws can come in more than 10^15 orders, which is the limit. Record something else, or draw less often.</source>
        <translation>Die Ziehungen haben mehr als 10^15 Reihenfolgen, und das ist die Grenze. Notiere etwas anderes oder ziehe seltener.</translation>
    </message>
    <message>
        <source>The stake</source>
        <translation>Der Einsatz</translation>
    </message>
    <message>
        <source>A prize</source>
        <translation>Ein Gewinn</translation>
    </message>
    <message>
        <source>A part in braces, { }, must stand where there is %1.</source>
        <translation>Wo %1 steht, muss ein Teil in geschweiften Klammern, { }, stehen.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>“%1” must be text in quotation marks.</source>
        <translation>„%1“ muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number.</source>
        <translation>„%1“ muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>„%1“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>“%1” must be a list in square brackets.</source>
        <translation>„%1“ muss eine Liste in eckigen Klammern sein.</translation>
    </message>
    <message>
        <source>“%1” must be one of %2.</source>
        <translation>„%1“ muss eines von %2 sein.</translation>
    </message>
    <message>
        <source>The mystery does not fit its outcomes. The file has been changed.</source>
        <translation>Das Rätsel passt nicht zu seinen Ergebnissen. Die Datei wurde verändert.</translation>
    </message>
    <message>
        <source>This is not an experiment file, or it has a mistake in line %1. Look for a missing or extra comma, bracket or quotation mark.</source>
        <translation>Das ist keine Experimentdatei, oder sie hat in Zeile %1 einen Fehler. Suche nach fehlenden oder überzähligen Kommas, Klammern oder Anführungszeichen.</translation>
    </message>
    <message>
        <source>A number in it is too large.</source>
        <translation>Eine Zahl darin ist zu groß.</translation>
    </message>
    <message>
        <source>An experiment file can have at most 1 MB.</source>
        <translation>Eine Experimentdatei darf höchstens 1 MB haben.</translation>
    </message>
    <message>
        <source>This is not an experiment file: it has no “parlour” version.</source>
        <translation>Das ist keine Experimentdatei: Die Version „parlour“ fehlt.</translation>
    </message>
    <message>
        <source>This experiment is from a newer version of Parlour: its format is %1, and this one reads %2.</source>
        <translation>Dieses Experiment stammt aus einer neueren Version von Parlour: Sein Format ist %1, und diese liest %2.</translation>
    </message>
    <message>
        <source>The version</source>
        <translation>Die Version</translation>
    </message>
    <message>
        <source>the result is %1</source>
        <translation>das Ergebnis ist %1</translation>
    </message>
    <message>
        <source>the result is %1 or less</source>
        <translation>das Ergebnis ist höchstens %1</translation>
    </message>
    <message>
        <source>the result is %1 or more</source>
        <translation>das Ergebnis ist mindestens %1</translation>
    </message>
    <message>
        <source>the result is even</source>
        <translation>das Ergebnis ist gerade</translation>
    </message>
    <message>
        <source>all are different</source>
        <translation>alle sind verschieden</translation>
    </message>
    <message>
        <source>all are the same</source>
        <translation>alle sind gleich</translation>
    </message>
    <message>
        <source>at least one is %1</source>
        <translation>mindestens einmal %1</translation>
    </message>
    <message>
        <source>not (%1)</source>
        <translation>nicht (%1)</translation>
    </message>
    <message>
        <source>The chance that %1</source>
        <translation>Die Chance für „%1“</translation>
    </message>
    <message>
        <source>The chance that %1 and %2</source>
        <translation>Die Chance für „%1“ und „%2“</translation>
    </message>
    <message>
        <source>The chance that %1 or %2</source>
        <translation>Die Chance für „%1“ oder „%2“</translation>
    </message>
    <message>
        <source>The chance that %1, given that %2</source>
        <translation>Die Chance für „%1“, wenn „%2“ gilt</translation>
    </message>
    <message>
        <source>What is given can never happen.</source>
        <translation>Die Bedingung kann nie eintreten.</translation>
    </message>
    <message>
        <source>Seen: %1 of %2 (%3).</source>
        <translation>Gesehen: %1 von %2 (%3).</translation>
    </message>
    <message>
        <source>A and B are independent: %1 × %2 = %3, and both together have just that chance.</source>
        <translation>A und B sind unabhängig: %1 × %2 = %3, und genau diese Chance haben beide zusammen.</translation>
    </message>
    <message>
        <source>A and B are not independent: %1 × %2 = %3, but both together have %4.</source>
        <translation>A und B sind nicht unabhängig: %1 × %2 = %3, aber beide zusammen haben %4.</translation>
    </message>
    <message>
        <source>This is a mystery: its odds stay hidden until it is revealed.</source>
        <translation>Das ist ein Rätsel: Seine Chancen bleiben verborgen, bis es aufgedeckt wird.</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>gelb</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>Ass</translation>
    </message>
    <message>
        <source>Two counters from a bag</source>
        <translation>Zwei Plättchen aus einem Beutel</translation>
    </message>
    <message>
        <source>Is one of each likelier than two the same?</source>
        <translation>Sind zwei verschiedene wahrscheinlicher als zwei gleiche?</translation>
    </message>
    <message>
        <source>Two coins</source>
        <translation>Zwei Münzen</translation>
    </message>
    <message>
        <source>Are no heads, one head and two heads equally likely?</source>
        <translation>Sind keinmal, einmal und zweimal Kopf gleich wahrscheinlich?</translation>
    </message>
    <message>
        <source>heads</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>tails</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>An unequal spinner</source>
        <translation>Ein ungleiches Glücksrad</translation>
    </message>
    <message>
        <source>There are three colours. Is each a third?</source>
        <translation>Es gibt drei Farben. Hat jede ein Drittel?</translation>
    </message>
    <message>
        <source>The difference of two dice</source>
        <translation>Die Differenz zweier Würfel</translation>
    </message>
    <message>
        <source>Which difference comes up most?</source>
        <translation>Welche Differenz kommt am häufigsten?</translation>
    </message>
    <message>
        <source>The product of two dice</source>
        <translation>Das Produkt zweier Würfel</translation>
    </message>
    <message>
        <source>Is an even product as likely as an odd one?</source>
        <translation>Ist ein gerades Produkt so wahrscheinlich wie ein ungerades?</translation>
    </message>
    <message>
        <source>A six in four rolls</source>
        <translation>Eine Sechs in vier Würfen</translation>
    </message>
    <message>
        <source>Would you bet on at least one six?</source>
        <translation>Würdest du auf mindestens eine Sechs wetten?</translation>
    </message>
    <message>
        <source>Rolls until a six</source>
        <translation>Würfe bis zur Sechs</translation>
    </message>
    <message>
        <source>On which roll is the first six likeliest?</source>
        <translation>Bei welchem Wurf kommt die erste Sechs am ehesten?</translation>
    </message>
    <message>
        <source>Shared birthdays</source>
        <translation>Gleiche Geburtstage</translation>
    </message>
    <message>
        <source>Will 30 pupils have 30 different birthdays?</source>
        <translation>Haben 30 Kinder 30 verschiedene Geburtstage?</translation>
    </message>
    <message>
        <source>Aces in a hand</source>
        <translation>Asse auf der Hand</translation>
    </message>
    <message>
        <source>How many aces are there in 13 cards from 52?</source>
        <translation>Wie viele Asse sind unter 13 von 52 Karten?</translation>
    </message>
    <message>
        <source>other</source>
        <translation>Rest</translation>
    </message>
    <message>
        <source>A fairground game</source>
        <translation>Ein Jahrmarktspiel</translation>
    </message>
    <message>
        <source>Pay 2, and win 3, 6 or 20 for one, two or three sixes. Is it worth playing?</source>
        <translation>Zahle 2 und gewinne 3, 6 oder 20 für eine, zwei oder drei Sechsen. Lohnt sich das?</translation>
    </message>
    <message>
        <source>A mystery bag</source>
        <translation>Ein Rätselbeutel</translation>
    </message>
    <message>
        <source>There are ten counters. How many of each colour?</source>
        <translation>Es sind zehn Plättchen. Wie viele von jeder Farbe?</translation>
    </message>
    <message>
        <source>A mystery die</source>
        <translation>Ein Rätselwürfel</translation>
    </message>
    <message>
        <source>Is it loaded, and if so, how?</source>
        <translation>Ist er gezinkt, und wenn ja, wie?</translation>
    </message>
    <message>
        <source>What came up, in order</source>
        <translation>Was kam, der Reihe nach</translation>
    </message>
    <message>
        <source>How many were “%1”</source>
        <translation>Wie oft „%1“ kam</translation>
    </message>
    <message>
        <source>How many different ones</source>
        <translation>Wie viele verschiedene</translation>
    </message>
    <message>
        <source>The numbers added up</source>
        <translation>Die Zahlen addiert</translation>
    </message>
    <message>
        <source>The numbers multiplied</source>
        <translation>Die Zahlen multipliziert</translation>
    </message>
    <message>
        <source>The highest number</source>
        <translation>Die höchste Zahl</translation>
    </message>
    <message>
        <source>The highest less the lowest</source>
        <translation>Die höchste minus die niedrigste</translation>
    </message>
    <message>
        <source>How many tries until “%1”</source>
        <translation>Wie viele Versuche bis „%1“</translation>
    </message>
    <message>
        <source>This needs an experiment whose results span at most %1.</source>
        <translation>Dafür dürfen die Ergebnisse des Experiments höchstens %1 umfassen.</translation>
    </message>
    <message>
        <source>the rows that were clicked</source>
        <translation>die angeklickten Zeilen</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>Deine Vermutung</translation>
    </message>
    <message>
        <source>That is not the word.</source>
        <translation>Das ist nicht das Wort.</translation>
    </message>
    <message>
        <source>It is damaged, or was not saved as UTF-8 text.</source>
        <translation>Sie ist beschädigt oder wurde nicht als UTF-8-Text gespeichert.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>The teacher’s word</source>
        <translation>Das Wort der Lehrkraft</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>A guess can be made for at most %1 outcomes.</source>
        <translation>Vermuten geht bei höchstens %1 Ergebnissen.</translation>
    </message>
    <message>
        <source>How many of each?</source>
        <translation>Wie viele von jedem?</translation>
    </message>
    <message>
        <source>Choose an experiment and press Draw. Predict hides the exact odds until you compare your guess with them. Under More, the tree, the two-way table and the Venn diagram show the chance of the events that you pick below them, click in them or build. New starts your own experiment, whose steps can depend on each other. Change alters one, gives it prizes, or makes it a mystery; File saves it for others. In a mystery, draw, guess what is inside, see how well that fits, and then reveal it. What you draw by hand is kept in the history, and simulations are not.</source>
        <translation>Wähle ein Experiment und drücke Ziehen. Vorhersagen verbirgt die genauen Chancen, bis du deinen Tipp mit ihnen vergleichst. Unter Mehr zeigen Baum, Vierfeldertafel und Venn-Diagramm die Chance der Ereignisse, die du darunter wählst, darin anklickst oder selbst baust. Mit Neu beginnst du ein eigenes Experiment, dessen Schritte voneinander abhängen können. Mit Ändern passt du eines an, gibst ihm Gewinne oder machst ein Rätsel daraus; Datei speichert es für andere. Bei einem Rätsel ziehst du, vermutest den Inhalt, siehst, wie gut das passt, und deckst dann auf. Was du von Hand ziehst, bleibt im Verlauf, Simulationen nicht.</translation>
    </message>
    <message>
        <source>none is %1</source>
        <translation>keinmal %1</translation>
    </message>
    <message>
        <source>exactly one is %1</source>
        <translation>genau einmal %1</translation>
    </message>
    <message>
        <source>exactly %2 are %1</source>
        <translation>genau %2-mal %1</translation>
    </message>
    <message>
        <source>at least %2 are %1</source>
        <translation>mindestens %2-mal %1</translation>
    </message>
    <message>
        <source>from %3 to %2 are %1</source>
        <translation>%3- bis %2-mal %1</translation>
    </message>
    <message>
        <source>at most one is %1</source>
        <translation>höchstens einmal %1</translation>
    </message>
    <message>
        <source>at most %2 are %1</source>
        <translation>höchstens %2-mal %1</translation>
    </message>
    <message>
        <source>the result is from %1 to %2</source>
        <translation>das Ergebnis ist %1 bis %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>There is no draw %1: a trial has %2.</source>
        <translation>Es gibt keinen Zug %1: Ein Versuch hat %2.</translation>
    </message>
    <message>
        <source>No outcome of draw %1 has the label or tag “%2”.</source>
        <translation>Kein Ausgang von Zug %1 hat den Namen oder das Merkmal „%2“.</translation>
    </message>
    <message>
        <source>An event can be at most %1 deep.</source>
        <translation>Ein Ereignis darf höchstens %1 Ebenen tief sein.</translation>
    </message>
    <message>
        <source>An event’s name</source>
        <translation>Der Name eines Ereignisses</translation>
    </message>
    <message>
        <source>No outcome has the label or tag “%1”.</source>
        <translation>Kein Ausgang hat den Namen oder das Merkmal „%1“.</translation>
    </message>
    <message>
        <source>It asks about a number, but the results are not numbers.</source>
        <translation>Es fragt nach einer Zahl, aber die Ergebnisse sind keine Zahlen.</translation>
    </message>
    <message>
        <source>“from” is more than “to”.</source>
        <translation>„from“ ist größer als „to“.</translation>
    </message>
    <message>
        <source>“and” and “or” need at least one event to join.</source>
        <translation>„and“ und „or“ brauchen mindestens ein Ereignis.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 ist nicht %2</translation>
    </message>
    <message>
        <source>An event needs just one of “draw”, “count”, “from” and “to”, “even”, “all”, “not”, “and” and “or”.</source>
        <translation>Ein Ereignis braucht genau eines von „draw“, „count“, „from“ und „to“, „even“, „all“, „not“, „and“ und „or“.</translation>
    </message>
    <message>
        <source>draw %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>“%1” can have at most %2 tags.</source>
        <translation>„%1“ darf höchstens %2 Merkmale haben.</translation>
    </message>
    <message>
        <source>A tag of “%1”</source>
        <translation>Ein Merkmal von „%1“</translation>
    </message>
    <message>
        <source>The first step cannot have “after”, since no step comes before it.</source>
        <translation>Der erste Schritt kann kein „after“ haben, weil keiner vor ihm kommt.</translation>
    </message>
    <message>
        <source>“after” has no outcomes for “%1”.</source>
        <translation>„after“ hat keine Ausgänge für „%1“.</translation>
    </message>
    <message>
        <source>“after” has a list for “%1”, which the step before cannot give.</source>
        <translation>„after“ hat eine Liste für „%1“, was der Schritt davor nicht ergeben kann.</translation>
    </message>
    <message>
        <source>“after” must have one list for each label of the step before, in order.</source>
        <translation>„after“ braucht der Reihe nach eine Liste für jeden Namen des Schritts davor.</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Sein Name</translation>
    </message>
    <message>
        <source>After “%1”</source>
        <translation>Nach „%1“</translation>
    </message>
    <message>
        <source>The number of events</source>
        <translation>Die Zahl der Ereignisse</translation>
    </message>
    <message>
        <source>The number of questions</source>
        <translation>Die Zahl der Fragen</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>Ereignis %1</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Frage %1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>“%1” needs version 2 of the format, so “parlour” must be 2.</source>
        <translation>„%1“ braucht Version 2 des Formats, also muss „parlour“ 2 sein.</translation>
    </message>
    <message>
        <source>“after” must give a list of outcomes for each label, in braces, { }.</source>
        <translation>„after“ muss in geschweiften Klammern, { }, zu jedem Namen eine Liste von Ausgängen nennen.</translation>
    </message>
    <message>
        <source>“after” stands in place of “outcomes”, so a step cannot have both.</source>
        <translation>„after“ steht an der Stelle von „outcomes“, also kann ein Schritt nicht beides haben.</translation>
    </message>
    <message>
        <source>Late for school</source>
        <translation>Zu spät zur Schule</translation>
    </message>
    <message>
        <source>The bus is late more often in the rain. How often is it late?</source>
        <translation>Bei Regen ist der Bus öfter verspätet. Wie oft ist er verspätet?</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Wetter</translation>
    </message>
    <message>
        <source>Bus</source>
        <translation>Bus</translation>
    </message>
    <message>
        <source>rain</source>
        <translation>nass</translation>
    </message>
    <message>
        <source>dry</source>
        <translation>trocken</translation>
    </message>
    <message>
        <source>late</source>
        <translation>verspätet</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>pünktlich</translation>
    </message>
    <message>
        <source>A medical test</source>
        <translation>Ein medizinischer Test</translation>
    </message>
    <message>
        <source>The test is positive. How likely is it that the patient is ill?</source>
        <translation>Der Test ist positiv. Wie wahrscheinlich ist der Patient krank?</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>ill</source>
        <translation>krank</translation>
    </message>
    <message>
        <source>well</source>
        <translation>gesund</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>positiv</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>negativ</translation>
    </message>
    <message>
        <source>Pick a bag</source>
        <translation>Wähle einen Beutel</translation>
    </message>
    <message>
        <source>The counter is red. Which bag did it come from?</source>
        <translation>Das Plättchen ist rot. Aus welchem Beutel kommt es?</translation>
    </message>
    <message>
        <source>Bag</source>
        <translation>Beutel</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Plättchen</translation>
    </message>
    <message>
        <source>Two cards</source>
        <translation>Zwei Karten</translation>
    </message>
    <message>
        <source>Two cards are dealt. How likely is it that both are hearts?</source>
        <translation>Zwei Karten werden gezogen. Wie wahrscheinlich sind beide Herz?</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Three doors</source>
        <translation>Drei Türen</translation>
    </message>
    <message>
        <source>One door hides a car. You pick a door, and the host shows a goat behind another. Stay or switch?</source>
        <translation>Hinter einer Tür steht ein Auto. Du wählst eine, und der Moderator zeigt hinter einer anderen eine Ziege. Bleiben oder wechseln?</translation>
    </message>
    <message>
        <source>Your first pick</source>
        <translation>Deine erste Wahl</translation>
    </message>
    <message>
        <source>car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>goat</source>
        <translation>Ziege</translation>
    </message>
    <message>
        <source>Runs in coin flips</source>
        <translation>Serien beim Münzwurf</translation>
    </message>
    <message>
        <source>In 100 flips, how long is the longest run of one side?</source>
        <translation>Wie lang ist bei 100 Würfen die längste Serie einer Seite?</translation>
    </message>
    <message>
        <source>Counters, coins and spinners</source>
        <translation>Plättchen, Münzen und Glücksräder</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>One thing depends on another</source>
        <translation>Eins hängt vom anderen ab</translation>
    </message>
    <message>
        <source>Cards and coincidences</source>
        <translation>Karten und Zufälle</translation>
    </message>
    <message>
        <source>Mysteries</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Deine eigenen</translation>
    </message>
    <message>
        <source>The longest run</source>
        <translation>Die längste Serie</translation>
    </message>
    <message>
        <source>A row can have at most %1 draws.</source>
        <translation>Eine Folge darf höchstens %1 Züge haben.</translation>
    </message>
    <message>
        <source>There are only %1 outcomes, so “%2” is one letter too many.</source>
        <translation>Es gibt nur %1 Ausgänge, also ist „%2“ ein Buchstabe zu viel.</translation>
    </message>
    <message>
        <source>A count</source>
        <translation>Eine Anzahl</translation>
    </message>
    <message>
        <source>At least one outcome needs a share.</source>
        <translation>Mindestens ein Ausgang braucht einen Anteil.</translation>
    </message>
    <message>
        <source>The chances make %1, which is %2 too much.</source>
        <translation>Die Chancen ergeben %1, das ist %2 zu viel.</translation>
    </message>
    <message>
        <source>The chances make %1, so %2 is missing.</source>
        <translation>Die Chancen ergeben %1, es fehlt also %2.</translation>
    </message>
    <message>
        <source>“%1” is not a share. Type a count, or a chance such as 1/4, 0.25 or 25%.</source>
        <translation>„%1“ ist kein Anteil. Gib eine Anzahl ein oder eine Chance wie 1/4, 0,25 oder 25 %.</translation>
    </message>
    <message>
        <source>“%1” is a count among chances. Type them all as counts, or all as chances.</source>
        <translation>„%1“ ist eine Anzahl unter Chancen. Gib alle als Anzahlen oder alle als Chancen ein.</translation>
    </message>
    <message>
        <source>These chances are finer than the limit of 1 in %1.</source>
        <translation>Diese Chancen sind feiner als die Grenze von 1 zu %1.</translation>
    </message>
    <message>
        <source>My experiment</source>
        <translation>Mein Experiment</translation>
    </message>
    <message>
        <source>win</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>lose</source>
        <translation>Niete</translation>
    </message>
    <message>
        <source>A spinner</source>
        <translation>Ein Glücksrad</translation>
    </message>
    <message>
        <source>Counters from a bag</source>
        <translation>Plättchen aus einem Beutel</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Münzen</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>Bube</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>König</translation>
    </message>
    <message>
        <source>spade</source>
        <translation>Pik</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>Karo</translation>
    </message>
    <message>
        <source>club</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>black</source>
        <translation>schwarz</translation>
    </message>
    <message>
        <source>Counters that stay out must be typed as counts, and not as chances.</source>
        <translation>Plättchen, die draußen bleiben, müssen als Anzahlen eingegeben werden, nicht als Chancen.</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>nicht %1</translation>
    </message>
    <message>
        <source>Tick at least one result.</source>
        <translation>Kreuze mindestens ein Ergebnis an.</translation>
    </message>
    <message>
        <source>The number</source>
        <translation>Die Zahl</translation>
    </message>
    <message>
        <source>%1, after %2</source>
        <translation>%1, nach %2</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>Gewinne</translation>
    </message>
    <message>
        <source>It costs</source>
        <translation>Es kostet</translation>
    </message>
    <message>
        <source>Each result wins</source>
        <translation>Jedes Ergebnis gewinnt</translation>
    </message>
    <message>
        <source>The number of parts in all the events</source>
        <translation>Die Zahl der Teile in allen Ereignissen</translation>
    </message>
    <message>
        <source>The verdict</source>
        <translation>Der Gewinnzug</translation>
    </message>
    <message>
        <source>stay wins</source>
        <translation>bleiben</translation>
    </message>
    <message>
        <source>switch wins</source>
        <translation>wechseln</translation>
    </message>
    <message>
        <source>A step that depends on the one before can have at most %1 shares to type.</source>
        <translation>Ein Schritt, der vom Schritt davor abhängt, kann höchstens %1 Anteile zum Eintippen haben.</translation>
    </message>
    <message>
        <source>This tree has too many branches to read.</source>
        <translation>Dieser Baum hat zu viele Äste, um lesbar zu sein.</translation>
    </message>
    <message>
        <source>Spinners, bags and mysteries</source>
        <translation>Glücksräder, Beutel und Rätsel</translation>
    </message>
    <message>
        <source>What came up</source>
        <translation>Was gekommen ist</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>It is not a hand-in, or is only half written.</source>
        <translation>Das ist keine Abgabe, oder sie ist erst halb geschrieben.</translation>
    </message>
    <message>
        <source>Its pupil is not in this lesson.</source>
        <translation>Dieses Kind gehört nicht zu dieser Stunde.</translation>
    </message>
    <message>
        <source>Its prediction is not a result of the lesson.</source>
        <translation>Die Vorhersage ist kein Ergebnis dieser Stunde.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read: %2.</source>
        <translation>Der Ordner %1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>A lesson’s file can have at most 64 MB.</source>
        <translation>Die Datei einer Stunde darf höchstens 64 MB haben.</translation>
    </message>
    <message>
        <source>This file belongs to a lesson. Open it in the Lessons tab.</source>
        <translation>Diese Datei gehört zu einer Stunde. Öffne sie im Reiter „Stunden“.</translation>
    </message>
    <message>
        <source>Give the lesson a question.</source>
        <translation>Gib der Stunde eine Frage.</translation>
    </message>
    <message>
        <source>A lesson can have at most %1 pupils.</source>
        <translation>Eine Stunde kann höchstens %1 Schüler haben.</translation>
    </message>
    <message>
        <source>Its IDs have been changed.</source>
        <translation>Ihre IDs wurden verändert.</translation>
    </message>
    <message>
        <source>Its trials are not those of the lesson. The file has been changed.</source>
        <translation>Ihre Versuche sind nicht die der Stunde. Die Datei wurde verändert.</translation>
    </message>
    <message>
        <source>It is only half written, or has been damaged.</source>
        <translation>Sie ist erst halb geschrieben oder beschädigt.</translation>
    </message>
    <message>
        <source>It is from a newer version of Parlour.</source>
        <translation>Sie stammt aus einer neueren Version von Parlour.</translation>
    </message>
    <message>
        <source>“%1” must be a date and time.</source>
        <translation>„%1“ muss ein Datum mit Uhrzeit sein.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1 is not a result of this lesson.</source>
        <translation>%1 ist kein Ergebnis dieser Stunde.</translation>
    </message>
    <message>
        <source>Every result is as likely as any other: each has a chance of %2, or %3.</source>
        <translation>Alle Ergebnisse sind gleich wahrscheinlich: Jedes hat die Chance %2, also %3.</translation>
    </message>
    <message>
        <source>%1 is the likeliest, with a chance of %2, or %3.</source>
        <translation>%1 ist am wahrscheinlichsten, mit der Chance %2, also %3.</translation>
    </message>
    <message>
        <source>%1 are the likeliest, each with a chance of %2, or %3.</source>
        <translation>%1 sind am wahrscheinlichsten, jeweils mit der Chance %2, also %3.</translation>
    </message>
    <message>
        <source>We got that in %1 of our %2 tries, which is %3.</source>
        <translation>Bei uns kam das in %1 von %2 Versuchen, das sind %3.</translation>
    </message>
    <message>
        <source>Right predictions: %1 of %2.</source>
        <translation>Richtige Vorhersagen: %1 von %2.</translation>
    </message>
    <message>
        <source>In the long run, one game gains %1 on average.</source>
        <translation>Auf lange Sicht bringt ein Spiel im Mittel %1.</translation>
    </message>
    <message>
        <source>A prediction cannot be changed after the first trial.</source>
        <translation>Nach dem ersten Versuch lässt sich die Vorhersage nicht mehr ändern.</translation>
    </message>
    <message>
        <source>The printer would not take the page. Save it as PDF instead.</source>
        <translation>Der Drucker hat die Seite nicht angenommen. Speichere sie stattdessen als PDF.</translation>
    </message>
    <message>
        <source>This pupil has been deleted on this computer.</source>
        <translation>Dieses Kind wurde auf diesem Computer gelöscht.</translation>
    </message>
    <message>
        <source>The folders in %1 hold more than %2 files, so not all of them are looked at.</source>
        <translation>Die Ordner in %1 enthalten mehr als %2 Dateien, deshalb werden nicht alle angesehen.</translation>
    </message>
    <message>
        <source>This is handed-in work for a lesson that this computer does not have. Open the file whose name starts with the class: there a pupil can work on the lesson, and its teacher can take it back.</source>
        <translation>Das ist eine Abgabe zu einer Stunde, die dieser Computer nicht hat. Öffne die Datei, deren Name mit der Klasse beginnt: Dort kann ein Kind an der Stunde arbeiten, und die Lehrkraft kann sie zurückholen.</translation>
    </message>
    <message>
        <source>Pupils could not play this. %1</source>
        <translation>Das könnten die Kinder nicht spielen. %1</translation>
    </message>
    <message>
        <source>Only a computer that has the class, and has lost its lesson, can take it back.</source>
        <translation>Nur ein Computer, der die Klasse hat und ihre Stunde verloren hat, kann sie zurückholen.</translation>
    </message>
    <message>
        <source>That hand-in is no longer here.</source>
        <translation>Diese Abgabe ist nicht mehr da.</translation>
    </message>
    <message>
        <source>These add up to %1, but the lesson asks for %2. Correct them, or press OK again to keep them.</source>
        <translation>Das sind zusammen %1, aber die Stunde verlangt %2. Korrigiere sie, oder drücke noch einmal OK, um sie zu behalten.</translation>
    </message>
    <message>
        <source>Its trials are here already, with another player, another lesson or other moves.</source>
        <translation>Ihre Versuche sind schon da, bei jemand anderem, in einer anderen Stunde oder mit anderen Zügen.</translation>
    </message>
    <message>
        <source>The folder %1 has no hand-ins. To import histories or a class list, choose the files in it.</source>
        <translation>Im Ordner %1 sind keine Abgaben. Um Verläufe oder eine Klassenliste zu importieren, wähle die Dateien darin.</translation>
    </message>
    <message>
        <source>Its answers are not to this lesson’s questions. The file has been changed.</source>
        <translation>Ihre Antworten gehören nicht zu den Fragen dieser Stunde. Die Datei wurde verändert.</translation>
    </message>
    <message>
        <source>Its questions have been changed.</source>
        <translation>Ihre Fragen wurden verändert.</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>beantwortet</translation>
    </message>
    <message>
        <source>all right</source>
        <translation>alles richtig</translation>
    </message>
    <message>
        <source>other mistakes</source>
        <translation>andere Fehler</translation>
    </message>
    <message>
        <source>not finished</source>
        <translation>nicht fertig</translation>
    </message>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>others</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>Pupil %1</source>
        <translation>Kind %1</translation>
    </message>
    <message>
        <source>chances with “given”</source>
        <translation>bedingte Wahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>finding a chance</source>
        <translation>Wahrscheinlichkeiten bestimmen</translation>
    </message>
    <message>
        <source>expected numbers</source>
        <translation>erwartete Anzahlen</translation>
    </message>
    <message>
        <source>comparing chances</source>
        <translation>Wahrscheinlichkeiten vergleichen</translation>
    </message>
    <message>
        <source>tree diagrams</source>
        <translation>Baumdiagramme</translation>
    </message>
    <message>
        <source>two-way tables</source>
        <translation>Vierfeldertafeln</translation>
    </message>
    <message>
        <source>Venn diagrams</source>
        <translation>Venn-Diagramme</translation>
    </message>
    <message>
        <source>estimating from trials</source>
        <translation>aus Versuchen schätzen</translation>
    </message>
    <message>
        <source>choices in games</source>
        <translation>Entscheidungen in Spielen</translation>
    </message>
    <message>
        <source>ideas about chance</source>
        <translation>Vorstellungen vom Zufall</translation>
    </message>
    <message>
        <source>explaining</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>A number of hands</source>
        <translation>Eine Anzahl von Meldungen</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>partly right</source>
        <translation>teilweise richtig</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>to tick</source>
        <translation>zu bewerten</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>A die needs at least 1 side.</source>
        <translation>Ein Würfel braucht mindestens 1 Seite.</translation>
    </message>
    <message>
        <source>The number of dice</source>
        <translation>Die Zahl der Würfel</translation>
    </message>
    <message>
        <source>The dice %1 cannot show these faces.</source>
        <translation>Die Würfel %1 können diese Seiten nicht zeigen.</translation>
    </message>
    <message>
        <source>Dice can be written with at most %1 characters.</source>
        <translation>Würfel dürfen mit höchstens %1 Zeichen geschrieben werden.</translation>
    </message>
    <message>
        <source>Faces and numbers must be within ±%1.</source>
        <translation>Seiten und Zahlen müssen innerhalb von ±%1 liegen.</translation>
    </message>
    <message>
        <source>Dice such as 2d6, or a number, must come here.</source>
        <translation>Hier müssen Würfel wie 2d6 oder eine Zahl stehen.</translation>
    </message>
    <message>
        <source>At most %1 dice can be rolled.</source>
        <translation>Du kannst höchstens %1 Würfel werfen.</translation>
    </message>
    <message>
        <source>The number of sides must follow the d, as in d6.</source>
        <translation>Nach dem d muss die Zahl der Seiten stehen, wie in d6.</translation>
    </message>
    <message>
        <source>A die can have at most %1 sides.</source>
        <translation>Ein Würfel darf höchstens %1 Seiten haben.</translation>
    </message>
    <message>
        <source>A face must come here, as in d{1,2,2}.</source>
        <translation>Hier muss eine Augenzahl stehen, wie in d{1,2,2}.</translation>
    </message>
    <message>
        <source>A comma or } must come here.</source>
        <translation>Hier muss ein Komma oder } stehen.</translation>
    </message>
    <message>
        <source>This keeps or drops more dice than the %1 rolled.</source>
        <translation>Das behält oder streicht mehr Würfel, als geworfen werden (%1).</translation>
    </message>
    <message>
        <source>Character %1: %2</source>
        <translation>Zeichen %1: %2</translation>
    </message>
    <message>
        <source>This roll takes more than %1 throws, which is the limit. It can still be simulated.</source>
        <translation>Dieser Wurf braucht mehr als %1 Einzelwürfe, und das ist die Grenze. Er lässt sich trotzdem simulieren.</translation>
    </message>
    <message>
        <source>Only + or -, * or / can come next.</source>
        <translation>Hier kann nur + oder -, * oder / folgen.</translation>
    </message>
    <message>
        <source>Every value on the way to the total must be within ±10^15.</source>
        <translation>Jeder Wert auf dem Weg zum Ergebnis muss innerhalb von ±10^15 liegen.</translation>
    </message>
    <message>
        <source>Dice can only be divided by a whole number above 0.</source>
        <translation>Würfel lassen sich nur durch eine ganze Zahl über 0 teilen.</translation>
    </message>
    <message>
        <source>Brackets can be at most %1 deep.</source>
        <translation>Klammern können höchstens %1 tief sein.</translation>
    </message>
    <message>
        <source>A ( must come here.</source>
        <translation>Hier muss ( stehen.</translation>
    </message>
    <message>
        <source>A ) must come here.</source>
        <translation>Hier muss ) stehen.</translation>
    </message>
    <message>
        <source>A test cannot follow ! directly, since dice rollers disagree on what that means.</source>
        <translation>Ein Vergleich darf nicht direkt auf ! folgen, denn Würfelprogramme deuten das verschieden.</translation>
    </message>
    <message>
        <source>A number must come here, as in 4d6=6 or d6r1.</source>
        <translation>Hier muss eine Zahl stehen, wie in 4d6=6 oder d6r1.</translation>
    </message>
    <message>
        <source>This rolls every face again, so it would never end.</source>
        <translation>Damit wird jede Seite neu gewürfelt, es nähme also kein Ende.</translation>
    </message>
    <message>
        <source>Only plain dice and numbers, added or subtracted, can stand here.</source>
        <translation>Hier können nur einfache Würfel und Zahlen stehen, addiert oder subtrahiert.</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>1 game in %1 is a tie.</source>
        <translation>1 von %1 Spielen endet unentschieden.</translation>
    </message>
    <message>
        <source>1 game in %1 is won by exactly %2.</source>
        <translation>1 von %1 Spielen wird mit genau %2 Vorsprung gewonnen.</translation>
    </message>
    <message>
        <source>A count</source>
        <translation>Eine Anzahl</translation>
    </message>
    <message>
        <source>“%1” is not a total with its count, such as 7:12.</source>
        <translation>„%1“ ist keine Summe mit ihrer Anzahl, wie 7:12.</translation>
    </message>
    <message>
        <source>Counts needed: %1, in the order of the chart. Typed so far: %2. Pairs such as 7:12 work too.</source>
        <translation>Nötige Anzahlen: %1, in der Reihenfolge des Diagramms. Bisher getippt: %2. Paare wie 7:12 gehen auch.</translation>
    </message>
    <message>
        <source>The number of trials</source>
        <translation>Die Zahl der Versuche</translation>
    </message>
    <message>
        <source>The totals of %1 span more than %2, which is the limit for a simulation.</source>
        <translation>Die Spanne der Summen von %1 ist größer als %2, die Grenze für eine Simulation.</translation>
    </message>
    <message>
        <source>&lt;%1%</source>
        <translation>&lt;%1 %</translation>
    </message>
    <message>
        <source>&gt;%1%</source>
        <translation>&gt;%1 %</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>The exact odds of %1 are past the limit of %2 steps of work, about two seconds. It can still be tried and simulated.</source>
        <translation>Die genauen Chancen von %1 überschreiten die Grenze von %2 Rechenschritten, etwa zwei Sekunden. Ausprobieren und Simulieren geht trotzdem.</translation>
    </message>
    <message>
        <source>That ending comes %1 times in 100.</source>
        <translation>So endet es %1-mal von 100.</translation>
    </message>
    <message>
        <source>The table has only the first %1 of the %2 results.</source>
        <translation>Die Tabelle zeigt nur die ersten %1 der %2 Ergebnisse.</translation>
    </message>
    <message>
        <source>%1 out of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 aus %2</translation>
    </message>
</context>
<context>
    <name>OddsView</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1: seen %2, exact %3</source>
        <translation>%1: beobachtet %2, exakt %3</translation>
    </message>
    <message>
        <source>Bar chart. %1</source>
        <translation>Balkendiagramm. %1</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>%1, in groups</source>
        <translation>%1, in Gruppen</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Wie oft</translation>
    </message>
    <message>
        <source>Play or simulate, and watch how often the chosen result comes up as the tries grow.</source>
        <translation>Spiele oder simuliere und sieh, wie oft das gewählte Ergebnis bei immer mehr Versuchen vorkommt.</translation>
    </message>
    <message>
        <source>Seen: %1</source>
        <translation>Beobachtet: %1</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>How often so far</source>
        <translation>Wie oft bisher</translation>
    </message>
    <message>
        <source>%1 of the %2 outcomes give %3.</source>
        <translation>%1 der %2 Möglichkeiten ergeben %3.</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 oder weniger</translation>
    </message>
    <message>
        <source>The chance of %1 is %2.</source>
        <translation>Die Chance auf %1 ist %2.</translation>
    </message>
    <message>
        <source>Exactly %1: %2 · at least: %3 · at most: %4</source>
        <translation>Genau %1: %2 · mindestens: %3 · höchstens: %4</translation>
    </message>
    <message>
        <source>Mean %L1 · standard deviation %L2</source>
        <translation>Mittelwert %L1 · Standardabweichung %L2</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Seen %</source>
        <translation>Beob. %</translation>
    </message>
    <message>
        <source>Exact %</source>
        <translation>Exakt %</translation>
    </message>
    <message>
        <source>To fit the page, the rarest totals are left out and others may be grouped.</source>
        <translation>Damit alles auf die Seite passt, fehlen die seltensten Summen; andere sind eventuell gruppiert.</translation>
    </message>
    <message>
        <source>No exact odds for this.</source>
        <translation>Dafür gibt es keine genauen Chancen.</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>Deine Vermutung</translation>
    </message>
    <message>
        <source>Play or simulate to see what comes up.</source>
        <translation>Spiele oder simuliere, um zu sehen, was kommt.</translation>
    </message>
    <message>
        <source>Line chart. %1 came up %2 times in %3.</source>
        <translation>Liniendiagramm. %1 kam %2-mal in %3 Versuchen.</translation>
    </message>
    <message>
        <source>Times that %1 came up: %2</source>
        <translation>So oft kam %1: %2</translation>
    </message>
    <message>
        <source>By your guess, the chance of %1 is %2.</source>
        <translation>Nach deiner Vermutung ist die Chance auf %1 %2.</translation>
    </message>
    <message>
        <source>Tries so far: %L1</source>
        <translation>Versuche bisher: %L1</translation>
    </message>
    <message>
        <source>The exact odds are hidden.</source>
        <translation>Die genauen Chancen sind verborgen.</translation>
    </message>
    <message>
        <source>%1: seen %2, your guess %3</source>
        <translation>%1: gesehen %2, deine Vermutung %3</translation>
    </message>
    <message>
        <source>Your guess %</source>
        <translation>Vermutung %</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1: %2 (%3)</translation>
    </message>
    <message>
        <source>Seen in 1 try</source>
        <translation>Gesehen in 1 Versuch</translation>
    </message>
    <message>
        <source>Seen in %L1 tries</source>
        <translation>Gesehen in %L1 Versuchen</translation>
    </message>
    <message>
        <source>Chosen: %1</source>
        <translation>Gewählt: %1</translation>
    </message>
    <message>
        <source>The lines show what should happen. Play, and see if it does.</source>
        <translation>Die Linien zeigen, was passieren sollte. Spiel, und sieh, ob es stimmt.</translation>
    </message>
    <message>
        <source>Too few tries to tell. Play on, or let the computer try many.</source>
        <translation>Noch zu wenige Versuche. Spiel weiter, oder lass den Computer viele machen.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>What do you think will happen? Try it, and then see the odds.</source>
        <translation>Was wird wohl passieren? Probiere es aus und sieh dann die Chancen.</translation>
    </message>
    <message>
        <source>Expected in %L1</source>
        <translation>Erwartet bei %L1</translation>
    </message>
</context>
<context>
    <name>Pig</name>
    <message>
        <source>%1 cannot be 1, since a 1 scores nothing.</source>
        <translation>%1 kann nicht 1 sein, denn eine 1 bringt keine Punkte.</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>A score</source>
        <translation>Eine Punktzahl</translation>
    </message>
    <message>
        <source>The total of a turn</source>
        <translation>Die Summe eines Zugs</translation>
    </message>
    <message>
        <source>A score of %1 with %2 more has reached %3, so the game is over.</source>
        <translation>%1 Punkte und %2 dazu erreichen %3, das Spiel ist also vorbei.</translation>
    </message>
    <message>
        <source>%1 banked %2.</source>
        <translation>%1 hat %2 gesichert.</translation>
    </message>
    <message>
        <source>%1 rolled a 1 and lost %2!</source>
        <translation>%1 hat eine 1 gewürfelt und %2 verloren!</translation>
    </message>
    <message>
        <source>%1 rolled a %2.</source>
        <translation>%1 hat eine %2 gewürfelt.</translation>
    </message>
    <message>
        <source>%1 wins, %2 to %3!</source>
        <translation>%1 gewinnt %2 zu %3!</translation>
    </message>
    <message>
        <source>%1’s chance of winning</source>
        <translation>Gewinnchance von %1</translation>
    </message>
    <message>
        <source>%1 in 100</source>
        <translation>%1 von 100</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>You have %1 and the other player has %2, in a race to %3. Your pile of %4 is at risk.</source>
        <translation>Du hast %1, dein Gegenüber hat %2, und das Ziel ist %3. Dein Stapel von %4 steht auf dem Spiel.</translation>
    </message>
    <message>
        <source>leading %1 to %2</source>
        <translation>bei %1 zu %2 in Führung</translation>
    </message>
    <message>
        <source>trailing %1 to %2</source>
        <translation>bei %1 zu %2 im Rückstand</translation>
    </message>
    <message>
        <source>level at %1 to %2</source>
        <translation>bei %1 zu %2 gleichauf</translation>
    </message>
    <message>
        <source>You held on %1, %2.</source>
        <translation>Du hast %1 gesichert, %2.</translation>
    </message>
    <message>
        <source>You rolled on %1, %2.</source>
        <translation>Du hast mit %1 weitergewürfelt, %2.</translation>
    </message>
    <message>
        <source>The goal must be 100, 50 or 30, not “%1”.</source>
        <translation>Das Ziel muss 100, 50 oder 30 sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 rolled %2, and stayed on %3.</source>
        <translation>%1 würfelte %2 und blieb bei %3.</translation>
    </message>
    <message>
        <source>%1 rolled %2, and banked up to %3.</source>
        <translation>%1 würfelte %2 und kam auf %3.</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Böse Eins</translation>
    </message>
    <message>
        <source>To reach the goal first, by knowing when to stop</source>
        <translation>Zuerst ins Ziel kommen, indem man rechtzeitig aufhört</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Hold, in Pig</source>
        <translation>Sichern, bei Böse Eins</translation>
    </message>
    <message>
        <source>Two to six players race to the goal. On your turn, roll the die as often as you dare. A 2 to 6 adds to your pile, but a 1 loses the pile and ends your turn. Hold to bank the pile and pass the die. Reach the goal with your score and your pile together, and you win at once. Gentle makes mistakes, Steady holds on 20, and Perfect never chooses wrongly. Hint gives the exact chance of winning after each choice, and the tutor warns you of a costly one; a game with such advice is marked as helped. With more than two players there is no coach, no review and no Perfect.</source>
        <translation>Zwei bis sechs Spieler würfeln um die Wette. Wenn du dran bist, würfle, so oft du dich traust. Eine 2 bis 6 kommt auf deinen Stapel, aber bei einer 1 ist der Stapel weg und dein Zug vorbei. Mit „Sichern“ behältst du den Stapel und gibst den Würfel weiter. Erreichen Punkte und Stapel zusammen das Ziel, gewinnst du sofort. Sanft macht Fehler, Stetig sichert ab 20, und Perfekt entscheidet nie falsch. „Tipp“ zeigt die exakte Gewinnchance nach jeder Entscheidung, und der Tutor warnt vor einer teuren; ein Spiel mit solchem Rat wird als Spiel mit Hilfe markiert. Mit mehr als zwei Spielern gibt es keinen Coach, keine Auswertung und kein Perfekt.</translation>
    </message>
    <message numerus="yes">
        <source>One roll in 6 loses your %1, and %n in 6 would win the game.</source>
        <translation>
            <numerusform>Bei einem von 6 Würfen verlierst du deine %1, und bei %n von 6 gewinnst du das Spiel.</numerusform>
            <numerusform>Bei einem von 6 Würfen verlierst du deine %1, und bei %n von 6 gewinnst du das Spiel.</numerusform>
        </translation>
    </message>
    <message>
        <source>One roll in 6 loses your %1. The other five add 4 on average.</source>
        <translation>Bei einem von 6 Würfen verlierst du deine %1. Die anderen fünf bringen im Schnitt 4.</translation>
    </message>
    <message>
        <source>It is close: either way wins %1.</source>
        <translation>Es ist knapp: Beides gewinnt %1.</translation>
    </message>
    <message>
        <source>Hold: wins %1. Roll: wins %2.</source>
        <translation>Sichern: gewinnt %1. Würfeln: gewinnt %2.</translation>
    </message>
    <message>
        <source>Roll: wins %1. Hold: wins %2.</source>
        <translation>Würfeln: gewinnt %1. Sichern: gewinnt %2.</translation>
    </message>
    <message>
        <source>Hold now.</source>
        <translation>Sichere jetzt.</translation>
    </message>
    <message>
        <source>Roll again.</source>
        <translation>Würfle noch einmal.</translation>
    </message>
    <message>
        <source>Your pile is %1. Roll or hold?</source>
        <translation>Dein Stapel: %1. Würfeln oder sichern?</translation>
    </message>
    <message>
        <source>Roll as often as you dare, but a 1 loses the pile.</source>
        <translation>Würfle, so oft du dich traust. Bei 1 ist der Stapel weg.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>A name</source>
        <translation>Ein Name</translation>
    </message>
    <message>
        <source>A first name</source>
        <translation>Ein Vorname</translation>
    </message>
    <message>
        <source>A last name</source>
        <translation>Ein Nachname</translation>
    </message>
    <message>
        <source>Deleted player</source>
        <translation>Gelöschter Spieler</translation>
    </message>
    <message>
        <source>Player One</source>
        <translation>Spieler Eins</translation>
    </message>
    <message>
        <source>Player Two</source>
        <translation>Spieler Zwei</translation>
    </message>
    <message>
        <source>A gamer tag</source>
        <translation>Ein Gamertag</translation>
    </message>
    <message>
        <source>The tag number must be a whole number from 1 to 100.</source>
        <translation>Die Zahl für den Gamertag muss eine ganze Zahl von 1 bis 100 sein.</translation>
    </message>
    <message>
        <source>The number in the tag must be a whole number, such as 50.</source>
        <translation>Die Zahl im Gamertag muss eine ganze Zahl sein, etwa 50.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Stetig</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfekt</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>Schlau</translation>
    </message>
    <message>
        <source>A class’s name</source>
        <translation>Der Name einer Klasse</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>There is no class “%1”, nor any other yet.</source>
        <translation>Es gibt keine Klasse „%1“ und noch keine andere.</translation>
    </message>
    <message>
        <source>There is no class “%1”. The classes are: %2.</source>
        <translation>Es gibt keine Klasse „%1“. Die Klassen sind: %2.</translation>
    </message>
    <message>
        <source>Choose two players to merge.</source>
        <translation>Wähle zwei Spieler zum Zusammenführen.</translation>
    </message>
    <message>
        <source>These two have sat in the same match, so they cannot be one player. If they are, delete or abandon that match first.</source>
        <translation>Diese beiden saßen in derselben Partie, können also nicht ein Spieler sein. Falls doch, lösche diese Partie zuerst oder brich sie ab.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n player(s) with only the name or only the class of a pupil, who may be somebody else.</source>
        <translation>
            <numerusform>%1 enthält %n Person, bei der nur der Name oder nur die Klasse passt und die jemand anderes sein kann.</numerusform>
            <numerusform>%1 enthält %n Personen, bei denen nur der Name oder nur die Klasse passt und die andere sein können.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Its answer</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>It lacks an event to ask about.</source>
        <translation>Ihr fehlt ein Ereignis, nach dem sie fragt.</translation>
    </message>
    <message>
        <source>The number of options</source>
        <translation>Die Zahl der Antwortmöglichkeiten</translation>
    </message>
    <message>
        <source>An option</source>
        <translation>Eine Antwortmöglichkeit</translation>
    </message>
    <message>
        <source>The number of the right option</source>
        <translation>Die Nummer der richtigen Antwortmöglichkeit</translation>
    </message>
    <message>
        <source>%1 of %2 is %3</source>
        <translation>%1 von %2 ergibt %3</translation>
    </message>
    <message>
        <source>Whole path: %1</source>
        <translation>Ganzer Pfad: %1</translation>
    </message>
    <message>
        <source>Only an experiment of the Lab that is no mystery has a tree.</source>
        <translation>Ein Baumdiagramm hat nur ein Experiment aus dem Labor, das kein Rätsel ist.</translation>
    </message>
    <message>
        <source>Each branch has its chance after what came before. Multiply along a path for the whole of it.</source>
        <translation>An jedem Ast steht seine Wahrscheinlichkeit nach dem, was vorher kam. Für einen ganzen Pfad multiplizierst du entlang des Pfads.</translation>
    </message>
    <message>
        <source>A and B</source>
        <translation>A und B</translation>
    </message>
    <message>
        <source>Only A</source>
        <translation>Nur A</translation>
    </message>
    <message>
        <source>Only B</source>
        <translation>Nur B</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Weder A noch B</translation>
    </message>
    <message>
        <source>A in all</source>
        <translation>A insgesamt</translation>
    </message>
    <message>
        <source>Not A in all</source>
        <translation>Nicht A insgesamt</translation>
    </message>
    <message>
        <source>B in all</source>
        <translation>B insgesamt</translation>
    </message>
    <message>
        <source>Not B in all</source>
        <translation>Nicht B insgesamt</translation>
    </message>
    <message>
        <source>%1 in all, less %2 in both, is %3</source>
        <translation>%1 insgesamt, minus %2 in beiden, ergibt %3</translation>
    </message>
    <message>
        <source>There are too many cases to work this out exactly. Ask about something simpler.</source>
        <translation>Es gibt zu viele Fälle, um das exakt zu berechnen. Frage nach etwas Einfacherem.</translation>
    </message>
    <message>
        <source>Its position must be a choice in a game that has a coach.</source>
        <translation>Ihre Spielsituation muss eine Entscheidung in einem Spiel mit Coach sein.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 zu %2</translation>
    </message>
    <message>
        <source>That cannot be read. Type a number, such as 12 or 12.5.</source>
        <translation>Das lässt sich nicht lesen. Gib eine Zahl ein, etwa 12 oder 12,5.</translation>
    </message>
    <message>
        <source>That is a ratio. Write a chance as a fraction, a decimal or a percentage.</source>
        <translation>Das ist ein Verhältnis. Schreibe eine Wahrscheinlichkeit als Bruch, als Dezimalzahl oder in Prozent.</translation>
    </message>
    <message>
        <source>That cannot be read. Type a fraction, a decimal or a percentage.</source>
        <translation>Das lässt sich nicht lesen. Gib einen Bruch, eine Dezimalzahl oder einen Prozentsatz ein.</translation>
    </message>
    <message>
        <source>A chance is at most 1. If you mean a percentage, add the % sign.</source>
        <translation>Eine Wahrscheinlichkeit ist höchstens 1. Wenn du Prozent meinst, schreibe das Zeichen % dazu.</translation>
    </message>
    <message>
        <source>That is cut short. Round it, or give more digits.</source>
        <translation>Das ist abgeschnitten. Runde, oder gib mehr Stellen an.</translation>
    </message>
    <message>
        <source>That is too rough. Give at least two significant digits.</source>
        <translation>Das ist zu ungenau. Gib mindestens zwei Ziffern an; Nullen am Anfang zählen nicht.</translation>
    </message>
    <message>
        <source>Only the result can be asked about here, and not single draws.</source>
        <translation>Hier lässt sich nur nach dem Ergebnis fragen, nicht nach einzelnen Zügen.</translation>
    </message>
    <message>
        <source>What is the chance of %1?</source>
        <translation>Wie groß ist die Wahrscheinlichkeit für „%1“?</translation>
    </message>
    <message>
        <source>What is the chance that %1?</source>
        <translation>Wie groß ist die Wahrscheinlichkeit für „%1“?</translation>
    </message>
    <message>
        <source>You know that this has happened: %1.</source>
        <translation>Du weißt, dass „%1“ eingetreten ist.</translation>
    </message>
    <message>
        <source>You are told that %1.</source>
        <translation>Du weißt, dass „%1“ gilt.</translation>
    </message>
    <message>
        <source>Fill in the tree.</source>
        <translation>Fülle das Baumdiagramm aus.</translation>
    </message>
    <message>
        <source>Fill in the two-way table.</source>
        <translation>Fülle die Vierfeldertafel aus.</translation>
    </message>
    <message>
        <source>Fill in the Venn diagram.</source>
        <translation>Fülle das Venn-Diagramm aus.</translation>
    </message>
    <message>
        <source>Give chances.</source>
        <translation>Gib Wahrscheinlichkeiten an.</translation>
    </message>
    <message>
        <source>Give the numbers to expect out of %1, and the chance of each whole path.</source>
        <translation>Gib an, welche Anzahlen bei insgesamt %1 zu erwarten sind, und die Wahrscheinlichkeit jedes ganzen Pfads.</translation>
    </message>
    <message>
        <source>Give the numbers to expect out of %1.</source>
        <translation>Gib an, welche Anzahlen bei insgesamt %1 zu erwarten sind.</translation>
    </message>
    <message>
        <source>An answer can have at most %1 characters.</source>
        <translation>Eine Antwort darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Type a whole number for each.</source>
        <translation>Gib jeweils eine ganze Zahl ein.</translation>
    </message>
    <message>
        <source>Choose one of the answers.</source>
        <translation>Wähle eine der Antworten.</translation>
    </message>
    <message>
        <source>Write a sentence or two.</source>
        <translation>Schreibe ein oder zwei Sätze.</translation>
    </message>
    <message>
        <source>An answer</source>
        <translation>Eine Antwort</translation>
    </message>
    <message>
        <source>In %2 trials, how many times would you expect %1?</source>
        <translation>Wie oft erwartest du „%1“ bei %2 Versuchen?</translation>
    </message>
    <message>
        <source>In %2 trials, how many times would you expect that %1?</source>
        <translation>Wie oft erwartest du „%1“ bei %2 Versuchen?</translation>
    </message>
    <message>
        <source>Which is likelier: “%1” or “%2”?</source>
        <translation>Was ist wahrscheinlicher: „%1“ oder „%2“?</translation>
    </message>
    <message>
        <source>Which result is the likeliest?</source>
        <translation>Welches Ergebnis ist am wahrscheinlichsten?</translation>
    </message>
    <message>
        <source>What is the best choice here?</source>
        <translation>Was ist hier die beste Entscheidung?</translation>
    </message>
    <message>
        <source>Choose one.</source>
        <translation>Wähle eine Antwort.</translation>
    </message>
    <message>
        <source>Did your trials go as you expected? Explain why, or why not.</source>
        <translation>Sind deine Versuche so verlaufen, wie du erwartet hast? Erkläre, warum oder warum nicht.</translation>
    </message>
    <message>
        <source>They are equally likely</source>
        <translation>Beides ist gleich wahrscheinlich</translation>
    </message>
    <message>
        <source>There can be at most %1 results to choose among.</source>
        <translation>Es dürfen höchstens %1 Ergebnisse zur Auswahl stehen.</translation>
    </message>
    <message>
        <source>That has a chance of %1, and no other result has more.</source>
        <translation>Das hat die Wahrscheinlichkeit %1, und kein anderes Ergebnis hat eine größere.</translation>
    </message>
    <message>
        <source>Only a mystery has contents to guess.</source>
        <translation>Nur bei einem Rätsel gibt es einen Inhalt zu erraten.</translation>
    </message>
    <message>
        <source>Of %1 equally likely ways, this many fit: %2.</source>
        <translation>Gleich wahrscheinliche Möglichkeiten: %1. Davon günstig: %2.</translation>
    </message>
    <message>
        <source>Both, out of what is given</source>
        <translation>Beides, geteilt durch die Bedingung</translation>
    </message>
    <message>
        <source>%1, which in %2 trials is %3</source>
        <translation>%1, das sind bei %2 Versuchen %3</translation>
    </message>
    <message>
        <source>The bag holds %1 in all. How many of each?</source>
        <translation>Im Beutel sind insgesamt %1. Wie viele von jeder Sorte?</translation>
    </message>
    <message>
        <source>The outcomes share %1 equal chances. How many has each?</source>
        <translation>Die Ergebnisse teilen sich %1 gleich große Anteile. Wie viele hat jedes?</translation>
    </message>
    <message>
        <source>Each has a chance of %1.</source>
        <translation>Jedes hat die Wahrscheinlichkeit %1.</translation>
    </message>
</context>
<context>
    <name>RockPaperScissors</name>
    <message>
        <source>rock</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>Schere</translation>
    </message>
    <message>
        <source>Please type rock, paper or scissors.</source>
        <translation>Bitte tippe Stein, Papier oder Schere.</translation>
    </message>
    <message>
        <source>The opponent must be “random” or “learner”, not “%1”.</source>
        <translation>Der Gegner muss „random“ oder „learner“ sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>Computer picks: %1</source>
        <translation>Computer wählt: %1</translation>
    </message>
    <message>
        <source>User picks: %1</source>
        <translation>Du wählst: %1</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>You lose!</source>
        <translation>Du verlierst!</translation>
    </message>
    <message>
        <source>It&apos;s a tie!</source>
        <translation>Unentschieden!</translation>
    </message>
    <message>
        <source>WIN: Player-%1 computer-%2</source>
        <translation>SIEG: Spieler-%1 Computer-%2</translation>
    </message>
    <message>
        <source>LOSS: Player-%1 computer-%2</source>
        <translation>NIEDERLAGE: Spieler-%1 Computer-%2</translation>
    </message>
    <message>
        <source>TIE: Player-%1 computer-%2</source>
        <translation>REMIS: Spieler-%1 Computer-%2</translation>
    </message>
    <message>
        <source>%1 (Random)</source>
        <translation>%1 (Zufall)</translation>
    </message>
    <message>
        <source>%1 (Learner)</source>
        <translation>%1 (Lerner)</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Wahl</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>By luck alone, 1 round in %1 ends this way.</source>
        <translation>Rein zufällig endet 1 von %1 Runden so.</translation>
    </message>
    <message>
        <source>Players’ picks</source>
        <translation>Wahl der Spieler</translation>
    </message>
    <message>
        <source>Computer’s picks</source>
        <translation>Wahl des Computers</translation>
    </message>
    <message>
        <source>Rock Paper Scissors</source>
        <translation>Schere, Stein, Papier</translation>
    </message>
    <message>
        <source>To beat the computer many times in a row</source>
        <translation>Den Computer oft hintereinander schlagen</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n Sieg in Folge</numerusform>
            <numerusform>%n Siege in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 losses running. Luck alone does that in %2 of sessions of %3 rounds.</source>
        <translation>%1 Niederlagen in Folge. Reiner Zufall schafft das in %2 aller Serien von %3 Runden.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Siege in Folge</translation>
    </message>
    <message>
        <source>Throw rock, paper or scissors</source>
        <translation>Stein, Papier oder Schere wählen</translation>
    </message>
    <message>
        <source>Won %1 · Lost %2 · Tied %3</source>
        <translation>Siege %1 · Verloren %2 · Remis %3</translation>
    </message>
    <message>
        <source>Can you be ahead after %1 rounds?</source>
        <translation>Liegst du nach %1 Runden vorn?</translation>
    </message>
    <message>
        <source>Round %1 of %2: you are level</source>
        <translation>Runde %1 von %2: Gleichstand</translation>
    </message>
    <message>
        <source>Round %1 of %2: you lead by %3</source>
        <translation>Runde %1 von %2: Du führst mit %3</translation>
    </message>
    <message>
        <source>Round %1 of %2: the Learner leads by %3</source>
        <translation>Runde %1 von %2: Der Lerner führt mit %3</translation>
    </message>
    <message>
        <source>The challenge ended level. You held the Learner to a draw!</source>
        <translation>Das Duell endet unentschieden. Du hast dem Lerner standgehalten!</translation>
    </message>
    <message>
        <source>You won the challenge by %1!</source>
        <translation>Du hast das Duell mit %1 Vorsprung gewonnen!</translation>
    </message>
    <message>
        <source>The Learner won the challenge by %1.</source>
        <translation>Der Lerner hat das Duell mit %1 Vorsprung gewonnen.</translation>
    </message>
    <message>
        <source>That is probably more than luck, which seldom gives a lead of over %1.</source>
        <translation>Das ist wohl mehr als Zufall: Der bringt selten über %1 Vorsprung.</translation>
    </message>
    <message>
        <source>That could be luck, which can give a lead of up to %1.</source>
        <translation>Das kann Zufall sein: Der bringt bis zu %1 Vorsprung.</translation>
    </message>
    <message>
        <source>Rock beats scissors, scissors beat paper, and paper beats rock. The computer picks before you do. Your score is your run of wins: a tie leaves it and a loss ends it. The computer throws at random, so no plan can beat it. Press Challenge the Learner to meet one that watches your past throws, guesses your next and plays against it. It never sees your pick. Only by being truly unpredictable can you hold it to a draw. Forget me makes it start afresh. A challenge lasts 30 rounds.</source>
        <translation>Stein schlägt Schere, Schere schlägt Papier, und Papier schlägt Stein. Der Computer wählt vor dir. Dein Ergebnis ist deine Siegesserie: Ein Unentschieden lässt sie stehen, eine Niederlage beendet sie. Der Computer wählt zufällig, also kann ihn kein Plan schlagen. Drücke „Den Lerner herausfordern“, um einen Gegner zu treffen, der deine früheren Würfe beobachtet, deinen nächsten errät und dagegen spielt. Deine Wahl sieht er nie. Nur wenn du wirklich unberechenbar bist, hältst du ein Unentschieden. Ein Duell dauert 30 Runden. Mit „Vergiss mich“ fängt der Lerner von vorn an.</translation>
    </message>
    <message>
        <source>Dare you challenge the Learner?</source>
        <translation>Traust du dich gegen den Lerner?</translation>
    </message>
</context>
<context>
    <name>Sittings</name>
    <message numerus="yes">
        <source>%1 draw(s)</source>
        <translation>
            <numerusform>%1 Ziehung</numerusform>
            <numerusform>%1 Ziehungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 throw(s)</source>
        <translation>
            <numerusform>%1 Runde</numerusform>
            <numerusform>%1 Runden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 roll(s)</source>
        <translation>
            <numerusform>%1 Wurf</numerusform>
            <numerusform>%1 Würfe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 match(es)</source>
        <translation>
            <numerusform>%1 Partie</numerusform>
            <numerusform>%1 Partien</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Slips</name>
    <message>
        <source>gave the opposite chance</source>
        <translation>Gegenwahrscheinlichkeit angegeben</translation>
    </message>
    <message>
        <source>That would be right if the question asked for the opposite.</source>
        <translation>Das wäre richtig, wenn nach dem Gegenteil gefragt wäre.</translation>
    </message>
    <message>
        <source>Did you count when it happens, or when it does not?</source>
        <translation>Hast du gezählt, wann es eintritt, oder wann es nicht eintritt?</translation>
    </message>
    <message>
        <source>put the first one back</source>
        <translation>mit Zurücklegen gerechnet</translation>
    </message>
    <message>
        <source>That would be right if the first one went back in.</source>
        <translation>Das wäre richtig, wenn nach dem ersten Zug zurückgelegt würde.</translation>
    </message>
    <message>
        <source>After the first draw, how many are left?</source>
        <translation>Wie viele sind nach dem ersten Zug noch übrig?</translation>
    </message>
    <message>
        <source>counted one way only</source>
        <translation>nur eine Möglichkeit gezählt</translation>
    </message>
    <message>
        <source>That would be right if there were only one way for it to happen.</source>
        <translation>Das wäre richtig, wenn es dafür nur eine Möglichkeit gäbe.</translation>
    </message>
    <message>
        <source>List every way. Which have you left out?</source>
        <translation>Schreibe alle Möglichkeiten auf. Welche hast du ausgelassen?</translation>
    </message>
    <message>
        <source>added along the branches</source>
        <translation>entlang des Pfads addiert</translation>
    </message>
    <message>
        <source>That would be right if the chances along a path were added.</source>
        <translation>Das wäre richtig, wenn man die Wahrscheinlichkeiten entlang eines Pfads addieren würde.</translation>
    </message>
    <message>
        <source>When one thing must follow another, is that likelier than the first alone?</source>
        <translation>Wenn erst das eine und dann noch das andere eintreten muss: Ist das wahrscheinlicher als das erste allein?</translation>
    </message>
    <message>
        <source>took all as equally likely</source>
        <translation>alles für gleich wahrscheinlich gehalten</translation>
    </message>
    <message>
        <source>That would be right if every outcome were as likely as any other.</source>
        <translation>Das wäre richtig, wenn alle Ergebnisse gleich wahrscheinlich wären.</translation>
    </message>
    <message>
        <source>Look again. Do some come up more easily than others?</source>
        <translation>Schau noch einmal hin. Kommen manche leichter als andere?</translation>
    </message>
    <message>
        <source>counted the overlap twice</source>
        <translation>Schnittmenge doppelt gezählt</translation>
    </message>
    <message>
        <source>That would be right if they could never happen together.</source>
        <translation>Das wäre richtig, wenn sie nie zusammen eintreten könnten.</translation>
    </message>
    <message>
        <source>Have you counted anything twice?</source>
        <translation>Hast du etwas doppelt gezählt?</translation>
    </message>
    <message>
        <source>turned “given” round</source>
        <translation>Bedingung und Ereignis vertauscht</translation>
    </message>
    <message>
        <source>That would be right if the question were the other way round.</source>
        <translation>Das wäre richtig, wenn die Frage andersherum gestellt wäre.</translation>
    </message>
    <message>
        <source>Which of the two is known already?</source>
        <translation>Was von beiden ist schon bekannt?</translation>
    </message>
    <message>
        <source>took “given” for “and”</source>
        <translation>„wenn“ mit „und“ verwechselt</translation>
    </message>
    <message>
        <source>That would be right if the question asked for both together.</source>
        <translation>Das wäre richtig, wenn nach beidem zusammen gefragt wäre.</translation>
    </message>
    <message>
        <source>Something is known already. Out of which cases should you count?</source>
        <translation>Etwas ist schon bekannt. Unter welchen Fällen musst du zählen?</translation>
    </message>
    <message>
        <source>left out what is given</source>
        <translation>Bedingung nicht beachtet</translation>
    </message>
    <message>
        <source>That would be right if nothing were known already.</source>
        <translation>Das wäre richtig, wenn noch nichts bekannt wäre.</translation>
    </message>
    <message>
        <source>Which cases are ruled out by what you are told?</source>
        <translation>Welche Fälle scheiden durch das aus, was du schon weißt?</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>%1 is the file that Parlour is using. Choose another name for the backup.</source>
        <translation>Die Datei %1 benutzt Parlour gerade. Wähle einen anderen Namen für die Sicherung.</translation>
    </message>
    <message>
        <source>The file %1 is damaged, or is not a Parlour database. It has been left as it is.</source>
        <translation>Die Datei %1 ist beschädigt oder keine Parlour-Datenbank. Sie wurde nicht verändert.</translation>
    </message>
    <message>
        <source>The file %1 comes from a newer version of Parlour. Install that version to open it.</source>
        <translation>Die Datei %1 stammt aus einer neueren Version von Parlour. Installiere diese Version, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>The file %1 is busy with other work, such as an import. Try again in a moment.</source>
        <translation>Die Datei %1 ist gerade belegt, etwa durch einen Import. Versuch es gleich noch mal.</translation>
    </message>
    <message>
        <source>Nothing can be saved in %1: the disk is full or cannot be written to. Make room and try again.</source>
        <translation>In %1 kann nichts gespeichert werden: Der Datenträger ist voll oder nicht beschreibbar. Schaffe Platz und versuch es noch mal.</translation>
    </message>
    <message>
        <source>Nothing can be saved in %1: the file or its folder is read-only or out of reach.</source>
        <translation>In %1 kann nichts gespeichert werden: Die Datei oder ihr Ordner ist schreibgeschützt oder nicht erreichbar.</translation>
    </message>
    <message>
        <source>The file %1 cannot be used: %2.</source>
        <translation>Die Datei %1 kann nicht benutzt werden: %2.</translation>
    </message>
    <message>
        <source>The file %1 has been moved or deleted.</source>
        <translation>Die Datei %1 wurde verschoben oder gelöscht.</translation>
    </message>
    <message>
        <source>The file %1 cannot be locked, as happens on some network drives. Try again, or keep the data on this computer.</source>
        <translation>Die Datei %1 lässt sich nicht sperren, wie es auf manchen Netzlaufwerken vorkommt. Versuch es noch mal oder speichere die Daten auf diesem Computer.</translation>
    </message>
</context>
<context>
    <name>TreeFigure</name>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>%1: exact %2</source>
        <translation>%1: genau %2</translation>
    </message>
    <message>
        <source>%1: exact %2, seen %4, expected %3</source>
        <translation>%1: genau %2, gesehen %4, erwartet %3</translation>
    </message>
    <message>
        <source>Tree, out of %L1. %2</source>
        <translation>Baumdiagramm, von %L1. %2</translation>
    </message>
    <message>
        <source>Tree. %1</source>
        <translation>Baumdiagramm. %1</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Whole path</source>
        <translation>Ganzer Pfad</translation>
    </message>
</context>
<context>
    <name>Unit</name>
    <message>
        <source>Impossible</source>
        <translation>Unmöglich</translation>
    </message>
    <message>
        <source>Unlikely</source>
        <translation>Unwahrscheinlich</translation>
    </message>
    <message>
        <source>An even chance</source>
        <translation>Fifty-fifty</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>Wahrscheinlich</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>Sicher</translation>
    </message>
    <message>
        <source>Likely or not?</source>
        <translation>Wahrscheinlich oder nicht?</translation>
    </message>
    <message>
        <source>How likely is the spinner to stop on green?</source>
        <translation>Wie wahrscheinlich ist es, dass das Glücksrad auf Grün stehen bleibt?</translation>
    </message>
    <message>
        <source>No part of it is green, so the chance is 0.</source>
        <translation>Kein Feld ist grün, also ist die Wahrscheinlichkeit 0.</translation>
    </message>
    <message>
        <source>How likely is it to stop on a colour other than yellow?</source>
        <translation>Wie wahrscheinlich ist es, dass es auf einer anderen Farbe als Gelb stehen bleibt?</translation>
    </message>
    <message>
        <source>Most of it is not yellow, but some of it is.</source>
        <translation>Der größte Teil ist nicht gelb, ein Teil aber schon.</translation>
    </message>
    <message>
        <source>red or yellow</source>
        <translation>rot oder gelb</translation>
    </message>
    <message>
        <source>There are three colours. Why does each not come up a third of the time?</source>
        <translation>Es gibt drei Farben. Warum kommt nicht jede in einem Drittel der Fälle?</translation>
    </message>
    <message>
        <source>The parts are of different sizes, and a larger part is likelier.</source>
        <translation>Die Felder sind verschieden groß, und ein größeres Feld ist wahrscheinlicher.</translation>
    </message>
    <message>
        <source>Put chances on a scale from impossible to certain, and write them as numbers from 0 to 1.</source>
        <translation>Wahrscheinlichkeiten auf einer Skala von unmöglich bis sicher einordnen und als Zahlen von 0 bis 1 schreiben.</translation>
    </message>
    <message>
        <source>One counter from a bag</source>
        <translation>Ein Plättchen aus einem Beutel</translation>
    </message>
    <message>
        <source>What is the chance that it does not happen?</source>
        <translation>Wie wahrscheinlich ist es, dass es nicht passiert?</translation>
    </message>
    <message>
        <source>any colour but red</source>
        <translation>eine andere Farbe als Rot</translation>
    </message>
    <message>
        <source>What do the chances of the three colours add up to?</source>
        <translation>Was ergeben die Wahrscheinlichkeiten der drei Farben zusammen?</translation>
    </message>
    <message>
        <source>Less than 1</source>
        <translation>Weniger als 1</translation>
    </message>
    <message>
        <source>Exactly 1</source>
        <translation>Genau 1</translation>
    </message>
    <message>
        <source>It depends on the bag</source>
        <translation>Das hängt vom Beutel ab</translation>
    </message>
    <message>
        <source>Every draw gives one of the colours, and only one.</source>
        <translation>Jeder Zug ergibt eine der Farben, und nur eine.</translation>
    </message>
    <message>
        <source>You know the chance of red. How can you find the chance that it is not red, without counting?</source>
        <translation>Du kennst die Wahrscheinlichkeit für Rot. Wie findest du ohne Zählen die Wahrscheinlichkeit, dass es nicht Rot ist?</translation>
    </message>
    <message>
        <source>Take it away from 1, since the counter is either red or not.</source>
        <translation>Man zieht sie von 1 ab, denn das Plättchen ist entweder rot oder nicht.</translation>
    </message>
    <message>
        <source>Count equally likely outcomes, and use that all the chances add up to 1.</source>
        <translation>Gleich wahrscheinliche Ergebnisse zählen und nutzen, dass alle Wahrscheinlichkeiten zusammen 1 ergeben.</translation>
    </message>
    <message>
        <source>What should we expect from a fair die?</source>
        <translation>Was ist von einem fairen Würfel zu erwarten?</translation>
    </message>
    <message>
        <source>A fair die has shown no six in ten rolls. What about the next roll?</source>
        <translation>Ein fairer Würfel hat in zehn Würfen keine Sechs gezeigt. Was gilt für den nächsten Wurf?</translation>
    </message>
    <message>
        <source>A six is likelier than before</source>
        <translation>Eine Sechs ist wahrscheinlicher als vorher</translation>
    </message>
    <message>
        <source>A six is as likely as ever</source>
        <translation>Eine Sechs ist so wahrscheinlich wie immer</translation>
    </message>
    <message>
        <source>A six is less likely than before</source>
        <translation>Eine Sechs ist unwahrscheinlicher als vorher</translation>
    </message>
    <message>
        <source>A die has no memory, so every roll has the same chances.</source>
        <translation>Ein Würfel hat kein Gedächtnis, also sind die Wahrscheinlichkeiten bei jedem Wurf dieselben.</translation>
    </message>
    <message>
        <source>Whose share of sixes is likely to be nearer to one in six?</source>
        <translation>Bei wem liegt der Anteil der Sechsen wohl näher an einem Sechstel?</translation>
    </message>
    <message>
        <source>One pupil’s</source>
        <translation>Bei einem einzelnen Kind</translation>
    </message>
    <message>
        <source>The whole class’s</source>
        <translation>Bei der ganzen Klasse</translation>
    </message>
    <message>
        <source>It makes no difference</source>
        <translation>Das macht keinen Unterschied</translation>
    </message>
    <message>
        <source>The more trials there are, the nearer the share tends to come to the chance.</source>
        <translation>Je mehr Versuche es sind, desto näher liegt die relative Häufigkeit meist an der Wahrscheinlichkeit.</translation>
    </message>
    <message>
        <source>Your six counts are not all equal. Does that show that the die is unfair?</source>
        <translation>Deine sechs Anzahlen sind nicht alle gleich. Zeigt das, dass der Würfel unfair ist?</translation>
    </message>
    <message>
        <source>No. Counts vary by chance, and a few rolls are too few to tell.</source>
        <translation>Nein. Anzahlen schwanken zufällig, und ein paar Würfe reichen für ein Urteil nicht.</translation>
    </message>
    <message>
        <source>Work out how often to expect something, and see that many trials come nearer to it than few.</source>
        <translation>Berechnen, wie oft etwas zu erwarten ist, und sehen, dass viele Versuche dem näher kommen als wenige.</translation>
    </message>
    <message>
        <source>What is in the bag?</source>
        <translation>Was ist im Beutel?</translation>
    </message>
    <message>
        <source>The bag has red, blue and yellow counters. What is the chance of red?</source>
        <translation>Im Beutel sind rote, blaue und gelbe Plättchen. Wie groß ist die Wahrscheinlichkeit für Rot?</translation>
    </message>
    <message>
        <source>It must be a third</source>
        <translation>Sie muss ein Drittel sein</translation>
    </message>
    <message>
        <source>It cannot be known yet</source>
        <translation>Das kann man noch nicht wissen</translation>
    </message>
    <message>
        <source>That depends on how many there are of each colour.</source>
        <translation>Das hängt davon ab, wie viele es von jeder Farbe gibt.</translation>
    </message>
    <message>
        <source>How did you get from your counts to your guess, and what would make you surer?</source>
        <translation>Wie bist du von deinen Anzahlen zu deiner Vermutung gekommen, und was würde dich sicherer machen?</translation>
    </message>
    <message>
        <source>Take each colour’s share of the draws as its share of the ten. More draws would help.</source>
        <translation>Man nimmt den Anteil jeder Farbe an den Zügen als ihren Anteil an den zehn Plättchen. Mehr Züge würden helfen.</translation>
    </message>
    <message>
        <source>Estimate unknown chances from trials, and improve the estimate by pooling them.</source>
        <translation>Unbekannte Wahrscheinlichkeiten aus Versuchen schätzen und die Schätzung durch Zusammenlegen der Versuche verbessern.</translation>
    </message>
    <message>
        <source>Which total of two dice is likeliest?</source>
        <translation>Welche Augensumme zweier Würfel ist am wahrscheinlichsten?</translation>
    </message>
    <message>
        <source>Why do totals in the middle come up more often than those at the ends?</source>
        <translation>Warum kommen Augensummen in der Mitte öfter vor als die am Rand?</translation>
    </message>
    <message>
        <source>The pairs of faces are equally likely, and more of them make a total in the middle.</source>
        <translation>Alle Paare von Augenzahlen sind gleich wahrscheinlich, und zu einer Summe in der Mitte gehören mehr Paare.</translation>
    </message>
    <message>
        <source>List all the pairs in a grid, and count those that give each total.</source>
        <translation>Alle Paare in einer Tabelle auflisten und für jede Augensumme die passenden zählen.</translation>
    </message>
    <message>
        <source>Two spins</source>
        <translation>Zweimal drehen</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>When do we multiply, and when do we add?</source>
        <translation>Wann multiplizieren wir, und wann addieren wir?</translation>
    </message>
    <message>
        <source>red both times</source>
        <translation>beide Male rot</translation>
    </message>
    <message>
        <source>at least one blue</source>
        <translation>mindestens einmal blau</translation>
    </message>
    <message>
        <source>Why is red both times less likely than red on the first spin?</source>
        <translation>Warum ist zweimal Rot unwahrscheinlicher als Rot bei der ersten Drehung?</translation>
    </message>
    <message>
        <source>Only some of the trials that start with red go on to a second red.</source>
        <translation>Nur bei einem Teil der Versuche, die mit Rot beginnen, folgt ein zweites Rot.</translation>
    </message>
    <message>
        <source>Fill in a tree for independent events: multiply along a path, and add the paths.</source>
        <translation>Ein Baumdiagramm für unabhängige Ereignisse ausfüllen: entlang eines Pfads multiplizieren und die Pfade addieren.</translation>
    </message>
    <message>
        <source>Does the first counter change the second?</source>
        <translation>Beeinflusst das erste Plättchen das zweite?</translation>
    </message>
    <message>
        <source>The first counter is red, and it stays out. What about a second red?</source>
        <translation>Das erste Plättchen ist rot und bleibt draußen. Was gilt für ein zweites rotes?</translation>
    </message>
    <message>
        <source>It is likelier than the first was</source>
        <translation>Es ist wahrscheinlicher als das erste</translation>
    </message>
    <message>
        <source>It is just as likely</source>
        <translation>Es ist genauso wahrscheinlich</translation>
    </message>
    <message>
        <source>It is less likely than the first was</source>
        <translation>Es ist unwahrscheinlicher als das erste</translation>
    </message>
    <message>
        <source>The bag has lost a red, but none of its blues.</source>
        <translation>Im Beutel fehlt jetzt ein rotes Plättchen, aber kein blaues.</translation>
    </message>
    <message>
        <source>two reds</source>
        <translation>zweimal rot</translation>
    </message>
    <message>
        <source>How does the first counter change the chances for the second?</source>
        <translation>Wie verändert das erste Plättchen die Wahrscheinlichkeiten für das zweite?</translation>
    </message>
    <message>
        <source>It stays out, so the bag has one counter fewer, and one fewer of that colour.</source>
        <translation>Es bleibt draußen, also ist im Beutel ein Plättchen weniger, und eines weniger von dieser Farbe.</translation>
    </message>
    <message>
        <source>Fill in a tree for dependent events, where the first draw is not put back.</source>
        <translation>Ein Baumdiagramm für abhängige Ereignisse ausfüllen, beim Ziehen ohne Zurücklegen.</translation>
    </message>
    <message>
        <source>One card from a pack</source>
        <translation>Eine Karte aus einem Kartenspiel</translation>
    </message>
    <message>
        <source>a heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>a king</source>
        <translation>König</translation>
    </message>
    <message>
        <source>What does “or” count?</source>
        <translation>Was zählt bei „oder“ mit?</translation>
    </message>
    <message>
        <source>a heart or a king</source>
        <translation>Herz oder König</translation>
    </message>
    <message>
        <source>Why can you not just add the chance of a heart to the chance of a king?</source>
        <translation>Warum darfst du die Wahrscheinlichkeiten für Herz und für König nicht einfach addieren?</translation>
    </message>
    <message>
        <source>The king of hearts is both, so adding would count it twice.</source>
        <translation>Der Herzkönig ist beides und würde beim Addieren doppelt gezählt.</translation>
    </message>
    <message>
        <source>Sort outcomes in a Venn diagram, and find the chance of one event or another.</source>
        <translation>Ergebnisse in ein Venn-Diagramm einordnen und bestimmen, wie wahrscheinlich das eine oder das andere Ereignis eintritt.</translation>
    </message>
    <message>
        <source>a late bus</source>
        <translation>Bus verspätet</translation>
    </message>
    <message>
        <source>rain and a late bus</source>
        <translation>Regen und Bus verspätet</translation>
    </message>
    <message>
        <source>How much does the rain matter?</source>
        <translation>Wie viel macht der Regen aus?</translation>
    </message>
    <message>
        <source>Are the weather and the bus independent? How can you tell?</source>
        <translation>Sind das Wetter und der Bus unabhängig? Woran erkennst du das?</translation>
    </message>
    <message>
        <source>No. The chance of a late bus is not the same in the rain as when it is dry.</source>
        <translation>Nein. Die Wahrscheinlichkeit für eine Verspätung ist bei Regen anders als bei trockenem Wetter.</translation>
    </message>
    <message>
        <source>Use a tree with decimals, where the second chance depends on what came first.</source>
        <translation>Ein Baumdiagramm mit Dezimalzahlen nutzen, bei dem die zweite Wahrscheinlichkeit von der ersten Stufe abhängt.</translation>
    </message>
    <message>
        <source>Was it luck or skill?</source>
        <translation>War es Glück oder Können?</translation>
    </message>
    <message>
        <source>losing your pile on the next roll</source>
        <translation>ungesicherte Punkte beim nächsten Wurf verlieren</translation>
    </message>
    <message>
        <source>Can a good choice still lose the game? Explain.</source>
        <translation>Kann man trotz einer guten Entscheidung verlieren? Erkläre.</translation>
    </message>
    <message>
        <source>Yes. A good choice gives the best chance, but the die decides each single game.</source>
        <translation>Ja. Eine gute Entscheidung gibt die beste Chance, aber über das einzelne Spiel entscheidet der Würfel.</translation>
    </message>
    <message>
        <source>Weigh a risk against a gain, and tell a good choice from a lucky one.</source>
        <translation>Risiko und Gewinn abwägen und eine gute Entscheidung von einer glücklichen unterscheiden.</translation>
    </message>
    <message>
        <source>What does “given” change?</source>
        <translation>Was ändert eine Bedingung?</translation>
    </message>
    <message>
        <source>Somebody tests positive. What is your first guess?</source>
        <translation>Eine Person wird positiv getestet. Was vermutest du zuerst?</translation>
    </message>
    <message>
        <source>They are probably ill</source>
        <translation>Sie ist wahrscheinlich krank</translation>
    </message>
    <message>
        <source>It is about even</source>
        <translation>Es steht etwa fifty-fifty</translation>
    </message>
    <message>
        <source>They are probably well</source>
        <translation>Sie ist wahrscheinlich gesund</translation>
    </message>
    <message>
        <source>Somebody is ill. What is the chance that their test is positive?</source>
        <translation>Eine Person ist krank. Wie groß ist die Wahrscheinlichkeit, dass ihr Test positiv ist?</translation>
    </message>
    <message>
        <source>Somebody tests positive. What is the chance that they are ill?</source>
        <translation>Eine Person wird positiv getestet. Wie groß ist die Wahrscheinlichkeit, dass sie krank ist?</translation>
    </message>
    <message>
        <source>The test is usually right. Why are so many of the positive tests wrong?</source>
        <translation>Der Test liegt meistens richtig. Warum sind so viele der positiven Tests falsch?</translation>
    </message>
    <message>
        <source>So few are ill that a small share of the many who are well outnumbers them.</source>
        <translation>Es sind so wenige krank, dass schon ein kleiner Teil der vielen Gesunden sie an Zahl übertrifft.</translation>
    </message>
    <message>
        <source>Find a conditional chance from expected frequencies, and see that it cannot be turned round.</source>
        <translation>Eine bedingte Wahrscheinlichkeit aus erwarteten Häufigkeiten bestimmen und sehen, dass sie sich nicht umkehren lässt.</translation>
    </message>
    <message>
        <source>one of each</source>
        <translation>von jeder Farbe eins</translation>
    </message>
    <message>
        <source>You roll a die as often as you dare. A 2 to 6 adds to your pile, a 1 loses it, and holding banks it. What is the chance of losing your pile on the next roll?</source>
        <translation>Du würfelst, so oft du dich traust. Eine 2 bis 6 bringt Punkte, die du sichern kannst. Mit einer 1 sind die ungesicherten verloren. Wie wahrscheinlich ist es, sie beim nächsten Wurf zu verlieren?</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>It is not clear which sheet is meant. Choose one with --sheet: %1.</source>
        <translation>Es ist unklar, welches Blatt gemeint ist. Wähle eines mit --sheet: %1.</translation>
    </message>
    <message>
        <source>It has nothing on a sheet called “%1”. Its sheets are %2.</source>
        <translation>Auf einem Blatt namens „%1“ steht nichts. Die Blätter sind %2.</translation>
    </message>
    <message>
        <source>It has several sheets, and “%1” was read.</source>
        <translation>Es gibt mehrere Blätter; gelesen wurde „%1“.</translation>
    </message>
    <message>
        <source>The result of a formula in row %1 could not be read. If anything is missing, save the sheet as CSV.</source>
        <translation>Das Ergebnis einer Formel in Zeile %1 ließ sich nicht lesen. Falls etwas fehlt, speichere das Blatt als CSV.</translation>
    </message>
    <message>
        <source>A workbook can have at most 10 MB, and 100 MB unpacked. Save the sheet as CSV.</source>
        <translation>Eine Arbeitsmappe darf höchstens 10 MB haben, entpackt 100 MB. Speichere das Blatt als CSV.</translation>
    </message>
    <message>
        <source>The workbook is damaged, or protected by a password. Save it again, or as CSV.</source>
        <translation>Die Arbeitsmappe ist beschädigt oder passwortgeschützt. Speichere sie neu oder als CSV.</translation>
    </message>
    <message>
        <source>This is too much for a workbook, which can have at most 10 MB, and 100 MB unpacked. Export it as CSV.</source>
        <translation>Das ist zu viel für eine Arbeitsmappe: Sie darf höchstens 10 MB haben, entpackt 100 MB. Exportiere es als CSV.</translation>
    </message>
    <message>
        <source>The workbook could not be made: %1</source>
        <translation>Die Arbeitsmappe ließ sich nicht erstellen: %1</translation>
    </message>
    <message>
        <source>Only hidden sheets have anything on them.</source>
        <translation>Nur auf ausgeblendeten Blättern steht etwas.</translation>
    </message>
    <message>
        <source>Hidden sheets were left out: %1.</source>
        <translation>Ausgeblendete Blätter wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>A cell of a workbook can have at most 1 MB.</source>
        <translation>Eine Zelle einer Arbeitsmappe darf höchstens 1 MB haben.</translation>
    </message>
    <message>
        <source>The workbook could not be written whole. The temporary folder may be full, or there may be a limit on the size of files. Make room, or export it as CSV.</source>
        <translation>Die Arbeitsmappe ließ sich nicht vollständig schreiben. Vielleicht ist der temporäre Ordner voll oder die Dateigröße begrenzt. Schaffe Platz oder exportiere als CSV.</translation>
    </message>
</context>
<context>
    <name>parlour::AnswerFigures</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Answers. %1</source>
        <translation>Antworten. %1</translation>
    </message>
    <message>
        <source>In each pupil’s own trials: %1</source>
        <translation>In den eigenen Versuchen jedes Kindes: %1</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>exakt %1</translation>
    </message>
    <message>
        <source>Dot plot. %1. Pupils: %2, from %3 to %4. %5</source>
        <translation>Punktdiagramm. %1. Schüler: %2, von %3 bis %4. %5</translation>
    </message>
</context>
<context>
    <name>parlour::AnswerInput</name>
    <message>
        <source>Your answer</source>
        <translation>Deine Antwort</translation>
    </message>
    <message>
        <source>Write a sentence or two.</source>
        <translation>Schreibe ein oder zwei Sätze.</translation>
    </message>
</context>
<context>
    <name>parlour::AnswersPage</name>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Written answers</source>
        <translation>Textantworten</translation>
    </message>
    <message>
        <source>Written answers will be here.</source>
        <translation>Hier werden die Textantworten stehen.</translation>
    </message>
    <message>
        <source>Count hands…</source>
        <translation>Meldungen zählen…</translation>
    </message>
    <message>
        <source>This lesson has no questions. Set again… can add some.</source>
        <translation>Diese Stunde hat keine Fragen. Mit „Noch einmal stellen…“ kannst du welche hinzufügen.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>Die Antwort: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 von %2 richtig</translation>
    </message>
</context>
<context>
    <name>parlour::BarList</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>parlour::BigCard</name>
    <message>
        <source>A card with a Yellow side and a Red side</source>
        <translation>Eine Karte mit einer gelben und einer roten Seite</translation>
    </message>
</context>
<context>
    <name>parlour::CardDropTab</name>
    <message>
        <source>Start game</source>
        <translation>Spiel starten</translation>
    </message>
    <message>
        <source>Welcome to the Game</source>
        <translation>Willkommen beim Spiel</translation>
    </message>
    <message>
        <source>Here is how the game is played:</source>
        <translation>So wird gespielt:</translation>
    </message>
    <message>
        <source>How many times should each player drop the card?</source>
        <translation>Wie oft soll jeder die Karte werfen?</translation>
    </message>
    <message>
        <source>against</source>
        <translation>gegen</translation>
    </message>
    <message>
        <source>Drop card</source>
        <translation>Werfen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Drop all</source>
        <translation>Alle Würfe</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Play Again?</source>
        <translation>Noch mal spielen?</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>I hope you enjoyed the game. Come back soon.</source>
        <translation>Hoffentlich hat es dir Spaß gemacht. Bis bald!</translation>
    </message>
    <message>
        <source>%1,</source>
        <translation>%1,</translation>
    </message>
    <message>
        <source>The result of the game is:</source>
        <translation>Das Ergebnis des Spiels:</translation>
    </message>
</context>
<context>
    <name>parlour::CardRow</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>parlour::CatalogueTab</name>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Submit score…</source>
        <translation>Punkte melden…</translation>
    </message>
    <message>
        <source>Delete game…</source>
        <translation>Spiel löschen…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Downloads</translation>
    </message>
    <message>
        <source>The report is on the clipboard.</source>
        <translation>Der Bericht ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Add game…</source>
        <translation>Neues Spiel…</translation>
    </message>
    <message>
        <source>Add sample game</source>
        <translation>Beispiel anlegen</translation>
    </message>
    <message>
        <source>Managers…</source>
        <translation>Manager…</translation>
    </message>
    <message>
        <source>Record download</source>
        <translation>Download zählen</translation>
    </message>
    <message>
        <source>Edit game…</source>
        <translation>Spiel ändern…</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Export report…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF…</translation>
    </message>
    <message>
        <source>Edit game</source>
        <translation>Spiel ändern</translation>
    </message>
    <message>
        <source>Add game</source>
        <translation>Spiel anlegen</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Cost in pence</source>
        <translation>Preis in Pence</translation>
    </message>
    <message>
        <source>Nobody yet</source>
        <translation>Noch niemand</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Manager</source>
        <translation>Manager</translation>
    </message>
    <message>
        <source>Submit score</source>
        <translation>Punkte melden</translation>
    </message>
    <message>
        <source>Player’s name</source>
        <translation>Spielername</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>That is a new best score!</source>
        <translation>Das ist ein neuer Rekord!</translation>
    </message>
    <message>
        <source>That does not beat the best score.</source>
        <translation>Das schlägt den Rekord nicht.</translation>
    </message>
    <message>
        <source>Delete “%1” from the catalogue?</source>
        <translation>„%1“ aus dem Katalog löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Manage…</source>
        <translation>Verwalten…</translation>
    </message>
</context>
<context>
    <name>parlour::ChancesBar</name>
    <message>
        <source>Chance of ending, from here</source>
        <translation>Chance für den Endstand, ab hier</translation>
    </message>
    <message>
        <source>Chance of winning from here</source>
        <translation>Siegchance ab hier</translation>
    </message>
    <message>
        <source>Above 0</source>
        <translation>Über 0</translation>
    </message>
    <message>
        <source>Below 0</source>
        <translation>Unter 0</translation>
    </message>
    <message>
        <source>On 0</source>
        <translation>Genau 0</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>parlour::ChoicePage</name>
    <message>
        <source>What would you do?</source>
        <translation>Was würdest du tun?</translation>
    </message>
    <message>
        <source>There is a better choice.</source>
        <translation>Es gibt eine bessere Wahl.</translation>
    </message>
    <message>
        <source>Yes, that is the best choice.</source>
        <translation>Ja, das ist die beste Wahl.</translation>
    </message>
    <message>
        <source>Yes, that is as good as this.</source>
        <translation>Ja, das ist so gut wie dies hier.</translation>
    </message>
    <message>
        <source>Yes, that is nearly as good as this.</source>
        <translation>Ja, das ist fast so gut wie dies hier.</translation>
    </message>
    <message>
        <source>Your try, “%1”, costs %2.</source>
        <translation>Dein Versuch, %1, kostet %2.</translation>
    </message>
</context>
<context>
    <name>parlour::ClassBox</name>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Keine Klasse</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
</context>
<context>
    <name>parlour::ClassDialog</name>
    <message>
        <source>Class figures</source>
        <translation>Zahlen der Klasse</translation>
    </message>
    <message>
        <source>Class view</source>
        <translation>Klassenansicht</translation>
    </message>
    <message>
        <source>Export the class view</source>
        <translation>Klassenansicht exportieren</translation>
    </message>
    <message>
        <source>class</source>
        <translation>klasse</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Schüler</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>CSV-Export…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF…</translation>
    </message>
    <message>
        <source>What to count</source>
        <translation>Was gezählt wird</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>No match fits the filters. Play some games, or import your pupils’ histories.</source>
        <translation>Keine Partie passt zu den Filtern. Spiele ein paar Partien oder importiere die Verläufe deiner Schüler.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Schüler</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Exact value</source>
        <translation>Exakter Wert</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Ganze Klasse</translation>
    </message>
    <message>
        <source>Matches of any date</source>
        <translation>Partien aller Tage</translation>
    </message>
    <message>
        <source>Matches of %1</source>
        <translation>Partien von %1</translation>
    </message>
    <message>
        <source>Matches from %1 to %2</source>
        <translation>Partien von %1 bis %2</translation>
    </message>
    <message>
        <source>Outcome: %1</source>
        <translation>Ausgang: %1</translation>
    </message>
    <message>
        <source>Export as workbook…</source>
        <translation>Als Arbeitsmappe…</translation>
    </message>
    <message>
        <source>Cost of choices</source>
        <translation>Kosten der Entscheidungen</translation>
    </message>
</context>
<context>
    <name>parlour::ClassListDialog</name>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Vorname</translation>
    </message>
    <message>
        <source>Last name</source>
        <translation>Nachname</translation>
    </message>
    <message>
        <source>Gamer tag</source>
        <translation>Gamertag</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was passiert</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Klassenliste importieren</translation>
    </message>
    <message>
        <source>The list has a heading</source>
        <translation>Die Liste hat eine Kopfzeile</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>Voller Name</translation>
    </message>
    <message>
        <source>Last name, then first</source>
        <translation>Nachname, Vorname</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>It is not clear which columns hold the names. Choose them above.</source>
        <translation>Es ist unklar, in welchen Spalten die Namen stehen. Wähle sie oben aus.</translation>
    </message>
    <message>
        <source>Skipped. %1</source>
        <translation>Übersprungen. %1</translation>
    </message>
    <message>
        <source>Will be added</source>
        <translation>Wird hinzugefügt</translation>
    </message>
    <message>
        <source>Already known</source>
        <translation>Schon bekannt</translation>
    </message>
    <message>
        <source>Merge repeats</source>
        <translation>Wiederholungen zusammenfassen</translation>
    </message>
    <message>
        <source>Into the class</source>
        <translation>In die Klasse</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) may be known already.</source>
        <translation>
            <numerusform>%Ln Name ist vielleicht schon bekannt.</numerusform>
            <numerusform>%Ln Namen sind vielleicht schon bekannt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Already known, and will be in %1</source>
        <translation>Schon bekannt, und danach in %1</translation>
    </message>
    <message>
        <source>Will be added to %1</source>
        <translation>Wird zu %1 hinzugefügt</translation>
    </message>
    <message>
        <source>%1. Or is this %2?</source>
        <translation>%1. Oder ist das %2?</translation>
    </message>
    <message>
        <source>Include hidden rows</source>
        <translation>Auch ausgeblendete Zeilen</translation>
    </message>
</context>
<context>
    <name>parlour::CoachPanel</name>
    <message>
        <source>These are the exact chances if everybody plays their best from here. After the game, see how much was luck.</source>
        <translation>Das sind die exakten Chancen, wenn ab jetzt alle bestmöglich spielen. Nach dem Spiel siehst du, wie viel Glück war.</translation>
    </message>
    <message>
        <source>Pages of the coach</source>
        <translation>Seiten des Coachs</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Dieses Spiel</translation>
    </message>
    <message>
        <source>This page gives advice. If you look now, the game is marked as helped.</source>
        <translation>Diese Seite gibt Rat. Wenn du jetzt nachsiehst, zählt das Spiel als Spiel mit Hilfe.</translation>
    </message>
    <message>
        <source>Look anyway</source>
        <translation>Trotzdem ansehen</translation>
    </message>
    <message>
        <source>Expected final score</source>
        <translation>Erwarteter Endstand</translation>
    </message>
    <message>
        <source>Expected final score, before that choice</source>
        <translation>Erwarteter Endstand, vor dieser Wahl</translation>
    </message>
    <message>
        <source>These are the chances if everybody plays on for points. In the ending, the coach plays to win.</source>
        <translation>Das sind die Chancen, wenn alle weiter auf Punkte spielen. Im Endspiel spielt der Coach auf Sieg.</translation>
    </message>
    <message>
        <source>This is the average final score if the rest is played for the most points.</source>
        <translation>Das ist die mittlere Endpunktzahl, wenn der Rest auf möglichst viele Punkte gespielt wird.</translation>
    </message>
</context>
<context>
    <name>parlour::CoachedTab</name>
    <message>
        <source>Play anyway</source>
        <translation>Trotzdem spielen</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Noch mal überlegen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>There is nothing to choose yet.</source>
        <translation>Noch gibt es nichts zu entscheiden.</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>Lass mich überlegen…</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Bist du sicher?</translation>
    </message>
    <message>
        <source>That choice would give up your last chance of winning.</source>
        <translation>Damit würdest du deine letzte Gewinnchance aufgeben.</translation>
    </message>
    <message>
        <source>That choice would cost you %1.</source>
        <translation>Das würde dich %1 kosten.</translation>
    </message>
    <message>
        <source>Roll first.</source>
        <translation>Würfle zuerst.</translation>
    </message>
</context>
<context>
    <name>parlour::DesignEditor</name>
    <message>
        <source>Make it a mystery</source>
        <translation>Als Rätsel</translation>
    </message>
    <message>
        <source>Change the experiment</source>
        <translation>Experiment ändern</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>What to look for</source>
        <translation>Was gesucht wird</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Schritt dazu</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>Schritt entfernen</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Notiere</translation>
    </message>
    <message>
        <source>Prizes…</source>
        <translation>Gewinne…</translation>
    </message>
    <message>
        <source>Word that reveals it</source>
        <translation>Wort zum Aufdecken</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Überrasch mich</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This tree has too many branches to read.</source>
        <translation>Dieser Baum hat zu viele Äste, um lesbar zu sein.</translation>
    </message>
</context>
<context>
    <name>parlour::DesignShelf</name>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>Open an experiment…</source>
        <translation>Experiment öffnen…</translation>
    </message>
    <message>
        <source>Open an experiment</source>
        <translation>Experiment öffnen</translation>
    </message>
    <message>
        <source>Experiments (*.parlour)</source>
        <translation>Experimente (*.parlour)</translation>
    </message>
    <message>
        <source>Save this experiment…</source>
        <translation>Dieses Experiment speichern…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>Save this experiment</source>
        <translation>Dieses Experiment speichern</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
</context>
<context>
    <name>parlour::DeviceView</name>
    <message>
        <source>Coin</source>
        <translation>Münze</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Spinner</source>
        <translation>Glücksrad</translation>
    </message>
    <message>
        <source>Bag</source>
        <translation>Beutel</translation>
    </message>
    <message>
        <source>%1 times.</source>
        <translation>%1-mal.</translation>
    </message>
    <message>
        <source>%1 draws, each put back.</source>
        <translation>%1 Züge mit Zurücklegen.</translation>
    </message>
    <message>
        <source>%1 draws, not put back.</source>
        <translation>%1 Züge ohne Zurücklegen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>a pack of %Ln card(s)</source>
        <translation>
            <numerusform>ein Stapel mit %Ln Karte</numerusform>
            <numerusform>ein Stapel mit %Ln Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, after %2</source>
        <translation>%1, nach %2</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>worth %1</source>
        <translation>Wert %1</translation>
    </message>
</context>
<context>
    <name>parlour::DiceRow</name>
    <message>
        <source>Die %1</source>
        <translation>Würfel %1</translation>
    </message>
    <message>
        <source>%1 (kept)</source>
        <translation>%1 (behalten)</translation>
    </message>
    <message>
        <source>Shows %1</source>
        <translation>Zeigt %1</translation>
    </message>
    <message>
        <source>The dice show %1</source>
        <translation>Die Würfel zeigen %1</translation>
    </message>
    <message>
        <source>Dice, ready to roll</source>
        <translation>Würfel, bereit zum Wurf</translation>
    </message>
    <message>
        <source>Kept dice</source>
        <translation>Behaltene Würfel</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Taste %1</translation>
    </message>
    <message>
        <source>%1 (lit)</source>
        <translation>%1 (leuchtet)</translation>
    </message>
</context>
<context>
    <name>parlour::DiceTab</name>
    <message>
        <source>d20, 2d6, 3d8+2…</source>
        <translation>d20, 2d6, 3d8+2…</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Ready to roll</source>
        <translation>Bereit zum Würfeln</translation>
    </message>
    <message>
        <source>Check the dice</source>
        <translation>Prüfe die Würfel</translation>
    </message>
    <message>
        <source>Roll %1</source>
        <translation>%1-mal würfeln</translation>
    </message>
    <message>
        <source>%1 sides</source>
        <translation>%1 Seiten</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>Ein Würfel</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>Zwei Würfel</translation>
    </message>
    <message>
        <source>Three dice</source>
        <translation>Drei Würfel</translation>
    </message>
    <message>
        <source>Best three of four</source>
        <translation>Beste drei von vier</translation>
    </message>
</context>
<context>
    <name>parlour::DiceTray</name>
    <message>
        <source>%1 (dropped)</source>
        <translation>%1 (gestrichen)</translation>
    </message>
    <message>
        <source>The dice show %1</source>
        <translation>Die Würfel zeigen %1</translation>
    </message>
    <message>
        <source>Dice, ready to roll</source>
        <translation>Würfel, bereit zum Wurf</translation>
    </message>
    <message>
        <source>%1 (rolled again)</source>
        <translation>%1 (neu gewürfelt)</translation>
    </message>
</context>
<context>
    <name>parlour::EventForm</name>
    <message>
        <source>New event</source>
        <translation>Neues Ereignis</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>for example, one of each</source>
        <translation>zum Beispiel: von jeder Farbe eins</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>From words</source>
        <translation>Aus Worten</translation>
    </message>
    <message>
        <source>By ticking results</source>
        <translation>Durch Ankreuzen</translation>
    </message>
</context>
<context>
    <name>parlour::EventPicker</name>
    <message>
        <source>alone</source>
        <translation>allein</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>or</source>
        <translation>oder</translation>
    </message>
    <message>
        <source>given</source>
        <translation>wenn</translation>
    </message>
    <message>
        <source>How A and B are joined</source>
        <translation>Wie A und B verknüpft sind</translation>
    </message>
    <message>
        <source>Chance of</source>
        <translation>Chance auf</translation>
    </message>
    <message>
        <source>not</source>
        <translation>nicht</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>nicht %1</translation>
    </message>
</context>
<context>
    <name>parlour::EventWords</name>
    <message>
        <source>Add a part</source>
        <translation>Teil hinzufügen</translation>
    </message>
    <message>
        <source>Remove the last</source>
        <translation>Letzten entfernen</translation>
    </message>
    <message>
        <source>%1 is</source>
        <translation>%1 ist</translation>
    </message>
    <message>
        <source>%1 is not</source>
        <translation>%1 ist nicht</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>genau</translation>
    </message>
    <message>
        <source>the result is at least</source>
        <translation>das Ergebnis ist mindestens</translation>
    </message>
    <message>
        <source>the result is at most</source>
        <translation>das Ergebnis ist höchstens</translation>
    </message>
    <message>
        <source>the result is exactly</source>
        <translation>das Ergebnis ist genau</translation>
    </message>
    <message>
        <source>All of these (and)</source>
        <translation>Alle davon (und)</translation>
    </message>
    <message>
        <source>Any of these (or)</source>
        <translation>Mindestens eines davon (oder)</translation>
    </message>
    <message>
        <source>How the parts are joined</source>
        <translation>Wie die Teile verknüpft sind</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>Teil %1</translation>
    </message>
    <message>
        <source>Number in part %1</source>
        <translation>Zahl in Teil %1</translation>
    </message>
    <message>
        <source>Outcome in part %1</source>
        <translation>Ausgang in Teil %1</translation>
    </message>
</context>
<context>
    <name>parlour::ExperimentCard</name>
    <message>
        <source>The result: %1.</source>
        <translation>Das Ergebnis: %1.</translation>
    </message>
    <message>
        <source>One fair die with %1 sides is rolled.</source>
        <translation>Ein fairer Würfel mit %1 Seiten wird geworfen.</translation>
    </message>
    <message>
        <source>%1 fair dice with %2 sides are rolled. The result is their total.</source>
        <translation>%1 faire Würfel mit je %2 Seiten werden geworfen. Das Ergebnis ist ihre Augensumme.</translation>
    </message>
    <message>
        <source>These dice are rolled: %1. The result is their total.</source>
        <translation>Diese Würfel werden geworfen: %1. Das Ergebnis ist ihre Augensumme.</translation>
    </message>
    <message>
        <source>%1: %2. What is counted: %3.</source>
        <translation>%1: %2. Gezählt wird: %3.</translation>
    </message>
    <message>
        <source>The result is 1 for “%1”, and otherwise 0.</source>
        <translation>Das Ergebnis ist 1 für „%1“, sonst 0.</translation>
    </message>
    <message>
        <source>%1 What is counted: %2.</source>
        <translation>%1 Gezählt wird: %2.</translation>
    </message>
</context>
<context>
    <name>parlour::Exporter</name>
    <message>
        <source>Export history</source>
        <translation>Verlauf exportieren</translation>
    </message>
    <message>
        <source>history</source>
        <translation>verlauf</translation>
    </message>
    <message>
        <source>Export players</source>
        <translation>Spieler exportieren</translation>
    </message>
    <message>
        <source>players</source>
        <translation>spieler</translation>
    </message>
    <message>
        <source>Export the report on %1</source>
        <translation>Bericht zu %1 exportieren</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
</context>
<context>
    <name>parlour::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open a &amp;lesson or an experiment…</source>
        <translation>Stunde oder Experiment ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Import a &amp;class list…</source>
        <translation>&amp;Klassenliste importieren…</translation>
    </message>
    <message>
        <source>P&amp;aste a class list</source>
        <translation>Klassenliste &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;Import histories…</source>
        <translation>Verläufe &amp;importieren…</translation>
    </message>
    <message>
        <source>Export history as &amp;workbook…</source>
        <translation>Verlauf als Arbeits&amp;mappe exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;history as CSV…</source>
        <translation>Verlauf als &amp;CSV exportieren…</translation>
    </message>
    <message>
        <source>Export history as &amp;text…</source>
        <translation>Verlauf als &amp;Text exportieren…</translation>
    </message>
    <message>
        <source>Export players as w&amp;orkbook…</source>
        <translation>Spieler als &amp;Arbeitsmappe exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;players…</source>
        <translation>S&amp;pieler exportieren…</translation>
    </message>
    <message>
        <source>Export catalogue &amp;report…</source>
        <translation>Katalogbe&amp;richt exportieren…</translation>
    </message>
    <message>
        <source>Export catalogue report as P&amp;DF…</source>
        <translation>Katalogbericht als P&amp;DF exportieren…</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>&amp;Sichern…</translation>
    </message>
    <message>
        <source>Re&amp;store…</source>
        <translation>&amp;Wiederherstellen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
</context>
<context>
    <name>parlour::FilterBar</name>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Any outcome</source>
        <translation>Jeder Ausgang</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Jederzeit</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>Between two dates</source>
        <translation>Zeitraum wählen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
</context>
<context>
    <name>parlour::FiveDiceTab</name>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Perfect games</source>
        <translation>Perfekte Spiele</translation>
    </message>
    <message>
        <source>Roll 1 die</source>
        <translation>1 Würfel werfen</translation>
    </message>
    <message>
        <source>Roll %1 dice</source>
        <translation>%1 Würfel werfen</translation>
    </message>
    <message>
        <source>The highest total wins.</source>
        <translation>Die höchste Summe gewinnt.</translation>
    </message>
    <message>
        <source>%1, fill a box</source>
        <translation>%1, wähle ein Feld</translation>
    </message>
    <message>
        <source>%1, one roll left</source>
        <translation>%1, noch ein Wurf</translation>
    </message>
    <message>
        <source>%1, two rolls left</source>
        <translation>%1, noch zwei Würfe</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>%1 ist dran</translation>
    </message>
    <message>
        <source>Roll up to three times, then fill a box.</source>
        <translation>Würfle bis zu dreimal und wähle dann ein Feld.</translation>
    </message>
    <message>
        <source>Five alike again! Any box wins %1 more.</source>
        <translation>Wieder fünf gleiche! Jedes Feld bringt %1 dazu.</translation>
    </message>
    <message>
        <source>Click a box on the card.</source>
        <translation>Klicke auf ein Feld im Block.</translation>
    </message>
    <message>
        <source>Click dice to keep them, or fill a box.</source>
        <translation>Klicke Würfel zum Behalten an, oder ein Feld.</translation>
    </message>
    <message>
        <source>%L1 in %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>As the dice lie</source>
        <translation>So wie die Würfel liegen</translation>
    </message>
    <message>
        <source>Next roll, with no dice kept</source>
        <translation>Nächster Wurf, wenn nichts liegen bleibt</translation>
    </message>
    <message>
        <source>Next roll, with %1 kept</source>
        <translation>Nächster Wurf, mit %1 behalten</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 gets %2 extra!</source>
        <translation>%1 bekommt %2 extra!</translation>
    </message>
</context>
<context>
    <name>parlour::FruitDiceTab</name>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Roll all</source>
        <translation>Alle Würfe</translation>
    </message>
    <message>
        <source>Ten rolls each. Most points wins.</source>
        <translation>Je zehn Würfe. Die meisten Punkte gewinnen.</translation>
    </message>
    <message>
        <source>%1, roll %2 of 10</source>
        <translation>%1, Wurf %2 von 10</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <translation>Freier Platz</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
</context>
<context>
    <name>parlour::FruitRow</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>parlour::GameCard</name>
    <message>
        <source>Play %1</source>
        <translation>%1 spielen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
</context>
<context>
    <name>parlour::GameTab</name>
    <message>
        <source>Abandon this game? It will not be kept in the history.</source>
        <translation>Dieses Spiel aufgeben? Es kommt nicht in den Verlauf.</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Abandon game</source>
        <translation>Spiel aufgeben</translation>
    </message>
    <message>
        <source>Add a seat</source>
        <translation>Platz dazu</translation>
    </message>
    <message>
        <source>Remove a seat</source>
        <translation>Platz entfernen</translation>
    </message>
</context>
<context>
    <name>parlour::Hands</name>
    <message>
        <source>Your hand shows %1, and the computer’s shows %2</source>
        <translation>Deine Hand zeigt %1, die des Computers zeigt %2</translation>
    </message>
    <message>
        <source>Two fists, ready to throw</source>
        <translation>Zwei Fäuste, bereit zum Spiel</translation>
    </message>
</context>
<context>
    <name>parlour::HandsForm</name>
    <message>
        <source>Count hands</source>
        <translation>Meldungen zählen</translation>
    </message>
    <message>
        <source>Hands for %1</source>
        <translation>Meldungen für „%1“</translation>
    </message>
    <message>
        <source>Type how many hands go up for each answer.</source>
        <translation>Gib für jede Antwort ein, wie viele sich melden.</translation>
    </message>
    <message>
        <source>Another answer</source>
        <translation>Andere Antwort</translation>
    </message>
    <message>
        <source>Hands for that</source>
        <translation>Meldungen dafür</translation>
    </message>
</context>
<context>
    <name>parlour::HistoryModel</name>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
</context>
<context>
    <name>parlour::HistoryPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) cannot be imported. The reasons head the list.</source>
        <translation>
            <numerusform>%Ln Datei kann nicht importiert werden. Die Gründe stehen oben in der Liste.</numerusform>
            <numerusform>%Ln Dateien können nicht importiert werden. Die Gründe stehen oben in der Liste.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import histories</source>
        <translation>Verläufe importieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1: known by ID</source>
        <translation>%1: an der ID erkannt</translation>
    </message>
    <message>
        <source>%1: matched to the only player of that name</source>
        <translation>%1: dem einzigen Spieler dieses Namens zugeordnet</translation>
    </message>
    <message>
        <source>%1: will be added</source>
        <translation>%1: wird hinzugefügt</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Match names within</source>
        <translation>Namen zuordnen in</translation>
    </message>
    <message>
        <source>Name in the file</source>
        <translation>Name in der Datei</translation>
    </message>
    <message>
        <source>%1: is %2, as you said</source>
        <translation>%1: ist %2, wie von dir angegeben</translation>
    </message>
    <message>
        <source>%1. Or is this %2?</source>
        <translation>%1. Oder ist das %2?</translation>
    </message>
</context>
<context>
    <name>parlour::HistoryTab</name>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Move by move</source>
        <translation>Zug um Zug</translation>
    </message>
    <message>
        <source>Choose a match to see its moves.</source>
        <translation>Wähle eine Partie, um ihre Züge zu sehen.</translation>
    </message>
    <message>
        <source>Delete matches…</source>
        <translation>Partien löschen…</translation>
    </message>
    <message>
        <source>Class view…</source>
        <translation>Klasse…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Import…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>CSV-Export…</translation>
    </message>
    <message>
        <source>Export as text…</source>
        <translation>Text-Export…</translation>
    </message>
    <message>
        <source>Listing was cancelled, so these are the matches from before.</source>
        <translation>Das Laden wurde abgebrochen, du siehst die Partien von vorher.</translation>
    </message>
    <message>
        <source>Each player’s totals appear here once they have finished a game.</source>
        <translation>Die Bilanz jedes Spielers erscheint hier nach seinem ersten beendeten Spiel.</translation>
    </message>
    <message>
        <source>Descending</source>
        <translation>Absteigend</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Sortierung</translation>
    </message>
    <message>
        <source>No match fits these filters. Widen them to see more.</source>
        <translation>Keine Partie passt zu diesen Filtern. Lockere sie, um mehr zu sehen.</translation>
    </message>
    <message>
        <source>No matches yet. Finish a game in one of the first tabs, and it will be here.</source>
        <translation>Noch keine Partien. Spiele in einem der ersten Reiter ein Spiel zu Ende, dann steht es hier.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln match(es) from the history?</source>
        <translation>
            <numerusform>%Ln Partie aus dem Verlauf löschen?</numerusform>
            <numerusform>%Ln Partien aus dem Verlauf löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Deleting matches. Play is paused until this is done.</source>
        <translation>Partien werden gelöscht. So lange pausiert das Spiel.</translation>
    </message>
    <message>
        <source>Export as workbook…</source>
        <translation>Als Arbeitsmappe…</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Auswertung…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>A picture of the moves</source>
        <translation>Ein Bild der Züge</translation>
    </message>
</context>
<context>
    <name>parlour::HoldMap</name>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Deine Punkte</translation>
    </message>
    <message>
        <source>The other score</source>
        <translation>Die Punkte des Gegenübers</translation>
    </message>
    <message>
        <source>The dot: with %1 against %2, hold on %3.</source>
        <translation>Der Punkt: Bei %1 gegen %2 sichere ab %3.</translation>
    </message>
    <message>
        <source>The dot: with %1 against %2, never hold. Go for the goal.</source>
        <translation>Der Punkt: Bei %1 gegen %2 sichere nie. Würfle bis ins Ziel.</translation>
    </message>
    <message>
        <source>A map of when to hold. The further behind you are, the more you should risk; near the goal, never hold.</source>
        <translation>Eine Karte, wann man sichern sollte. Je weiter du zurückliegst, desto mehr solltest du wagen; nahe am Ziel sichere nie.</translation>
    </message>
    <message>
        <source>The colour gives the smallest pile that is worth holding.</source>
        <translation>Die Farbe zeigt den kleinsten Stapel, bei dem sich Sichern lohnt.</translation>
    </message>
</context>
<context>
    <name>parlour::HomeTab</name>
    <message>
        <source>Teaching a class?</source>
        <translation>Für Lehrkräfte</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Dieser Monat</translation>
    </message>
</context>
<context>
    <name>parlour::IdentityBox</name>
    <message>
        <source>Take the suggestion</source>
        <translation>Vorschlag annehmen</translation>
    </message>
    <message>
        <source>A new player</source>
        <translation>Ein neuer Spieler</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>Wer ist das?</translation>
    </message>
</context>
<context>
    <name>parlour::Importer</name>
    <message>
        <source>Import a class list</source>
        <translation>Klassenliste importieren</translation>
    </message>
    <message>
        <source>Import histories</source>
        <translation>Verläufe importieren</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>Der eingefügte Text</translation>
    </message>
    <message>
        <source>Reading the class list…</source>
        <translation>Klassenliste wird gelesen…</translation>
    </message>
    <message>
        <source>Checking the files. Play is paused until this is done.</source>
        <translation>Dateien werden geprüft. So lange pausiert das Spiel.</translation>
    </message>
    <message>
        <source>Importing. Play is paused until this is done.</source>
        <translation>Der Import läuft. So lange pausiert das Spiel.</translation>
    </message>
    <message>
        <source>Lists (*.xlsx *.xlsm *.ods *.csv *.txt *.tsv)</source>
        <translation>Listen (*.xlsx *.xlsm *.ods *.csv *.txt *.tsv)</translation>
    </message>
    <message>
        <source>Histories (*.xlsx *.xlsm *.ods *.csv)</source>
        <translation>Verläufe (*.xlsx *.xlsm *.ods *.csv)</translation>
    </message>
</context>
<context>
    <name>parlour::InboxWatcher</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Und %Ln weitere.</numerusform>
            <numerusform>Und %Ln weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over – %1</source>
        <translation>Übergangen – %1</translation>
    </message>
</context>
<context>
    <name>parlour::Job</name>
    <message>
        <source>Something unexpected went wrong: %1</source>
        <translation>Etwas ist unerwartet schiefgegangen: %1</translation>
    </message>
</context>
<context>
    <name>parlour::JobBar</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>parlour::Keeper</name>
    <message>
        <source>There is no backup for today. %1</source>
        <translation>Für heute gibt es keine Sicherung. %1</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Sicherung läuft…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Restoring. Play is paused until this is done.</source>
        <translation>Die Wiederherstellung läuft. So lange pausiert das Spiel.</translation>
    </message>
    <message>
        <source>Restored %1</source>
        <translation>%1 wiederhergestellt</translation>
    </message>
    <message>
        <source>To keep what was in it, choose Back up in the File menu before you close this window.</source>
        <translation>Um ihren Inhalt zu behalten, lege im Menü „Datei“ eine Sicherung an, bevor du dieses Fenster schließt.</translation>
    </message>
    <message>
        <source>What was in it has been backed up. Start Parlour again to restore it.</source>
        <translation>Ihr Inhalt wurde gesichert. Starte Parlour neu, um ihn wiederherzustellen.</translation>
    </message>
    <message>
        <source>Restoring replaces all players, games and matches with those in the backup. What is here now is backed up first.</source>
        <translation>Beim Wiederherstellen werden alle Spieler, Spiele und Partien durch die der Sicherung ersetzt. Der jetzige Stand wird vorher gesichert.</translation>
    </message>
</context>
<context>
    <name>parlour::LabPages</name>
    <message>
        <source>Show the table</source>
        <translation>Tabelle zeigen</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Two-way</source>
        <translation>Vierfelder</translation>
    </message>
    <message>
        <source>Venn</source>
        <translation>Venn</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>This tree has too many branches to read.</source>
        <translation>Dieser Baum hat zu viele Äste, um lesbar zu sein.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove event</source>
        <translation>A entfernen</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Uncover next</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>New event…</source>
        <translation>Ereignis…</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>Brüche</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Dezimalzahlen</translation>
    </message>
    <message>
        <source>Percentages</source>
        <translation>Prozente</translation>
    </message>
    <message>
        <source>Frequencies, out of</source>
        <translation>Häufigkeiten, von</translation>
    </message>
    <message>
        <source>Show as</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Type a whole number of trials. Until then it is %L1.</source>
        <translation>Gib eine ganze Zahl von Versuchen ein. Bis dahin sind es %L1.</translation>
    </message>
    <message>
        <source>Click a box in the diagram, or press Uncover next.</source>
        <translation>Klicke auf ein Kästchen im Diagramm oder auf Aufdecken.</translation>
    </message>
    <message>
        <source>Remove the event “%1”?</source>
        <translation>Das Ereignis „%1“ entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>parlour::LabTab</name>
    <message>
        <source>Draw</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <translation>%1-mal ziehen</translation>
    </message>
    <message>
        <source>Predict…</source>
        <translation>Vorhersagen…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Guess…</source>
        <translation>Vermuten…</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>You paid %L1 and won %L2.</source>
        <translation>Du hast %L1 gezahlt und %L2 gewonnen.</translation>
    </message>
    <message>
        <source>Your guess – %1</source>
        <translation>Deine Vermutung – %1</translation>
    </message>
    <message>
        <source>Show what is really inside?</source>
        <translation>Zeigen, was wirklich darin ist?</translation>
    </message>
    <message>
        <source>Make up a row…</source>
        <translation>Folge erfinden…</translation>
    </message>
    <message>
        <source>Another mystery</source>
        <translation>Neues Rätsel</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Werfen</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>%1-mal werfen</translation>
    </message>
    <message>
        <source>Roll %1</source>
        <translation>%1-mal würfeln</translation>
    </message>
    <message>
        <source>Spin %1</source>
        <translation>%1-mal drehen</translation>
    </message>
    <message>
        <source>New experiment</source>
        <translation>Neues Experiment</translation>
    </message>
    <message numerus="yes">
        <source>Left out, since what it spoke of is gone: %n event(s) or question(s).</source>
        <translation>
            <numerusform>Weggelassen, weil der Bezug fehlt: %n Ereignis oder Frage.</numerusform>
            <numerusform>Weggelassen, weil der Bezug fehlt: %n Ereignisse oder Fragen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not quite. Would more tries have helped?</source>
        <translation>Nicht ganz. Hätten mehr Versuche geholfen?</translation>
    </message>
    <message>
        <source>You guessed it! Try another mystery?</source>
        <translation>Richtig geraten! Noch ein Rätsel?</translation>
    </message>
    <message>
        <source>Another experiment has that title and keeps its tries, so this one is called “%1”.</source>
        <translation>Ein anderes Experiment hat diesen Titel und behält seine Versuche, darum heißt dieses „%1“.</translation>
    </message>
</context>
<context>
    <name>parlour::LadderRow</name>
    <message>
        <source>Challenge %1 at %2</source>
        <translation>%1 bei %2 herausfordern</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Besiegt</translation>
    </message>
    <message>
        <source>Next to beat</source>
        <translation>Nächster Gegner</translation>
    </message>
</context>
<context>
    <name>parlour::Launcher</name>
    <message>
        <source>Parlour is already open. Look for its window.</source>
        <translation>Parlour ist schon geöffnet. Suche nach dem Fenster.</translation>
    </message>
    <message>
        <source>If it is replaced, the damaged file is kept in the same folder under a new name.</source>
        <translation>Wird sie ersetzt, bleibt die beschädigte Datei unter neuem Namen im selben Ordner.</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Neu anfangen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Play without saving</source>
        <translation>Ohne Speichern spielen</translation>
    </message>
    <message>
        <source>Restoring. Play is paused until this is done.</source>
        <translation>Die Wiederherstellung läuft. So lange pausiert das Spiel.</translation>
    </message>
    <message>
        <source>Its backups are still here, and they stay even if you start afresh.</source>
        <translation>Ihre Sicherungen sind noch da und bleiben auch, wenn du neu anfängst.</translation>
    </message>
</context>
<context>
    <name>parlour::LessonBoard</name>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Hand out…</source>
        <translation>Austeilen…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>%1 of %2 have handed in</source>
        <translation>%1 von %2 haben abgegeben</translation>
    </message>
    <message>
        <source>Hide the odds</source>
        <translation>Chancen verbergen</translation>
    </message>
    <message>
        <source>Hide names</source>
        <translation>Namen verbergen</translation>
    </message>
    <message>
        <source>Views of the lesson</source>
        <translation>Ansichten der Stunde</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Notenbuch</translation>
    </message>
    <message>
        <source>Some files could not be used. Show the names to see which.</source>
        <translation>Einige Dateien ließen sich nicht verwenden. Blende die Namen ein, um zu sehen, welche.</translation>
    </message>
</context>
<context>
    <name>parlour::LessonFigure</name>
    <message>
        <source>The results will be here.</source>
        <translation>Hier werden die Ergebnisse stehen.</translation>
    </message>
    <message>
        <source>%1: seen %2</source>
        <translation>%1: gesehen %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln vote(s)</source>
        <translation>
            <numerusform>%Ln Stimme</numerusform>
            <numerusform>%Ln Stimmen</numerusform>
        </translation>
    </message>
    <message>
        <source>exact %1</source>
        <translation>exakt %1</translation>
    </message>
    <message>
        <source>Bar chart. %1</source>
        <translation>Balkendiagramm. %1</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>Stimmen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trial(s) each</source>
        <translation>
            <numerusform>je %Ln Versuch</numerusform>
            <numerusform>je %Ln Versuche</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::LessonForm</name>
    <message>
        <source>Set a lesson</source>
        <translation>Stunde anlegen</translation>
    </message>
    <message>
        <source>Ask for a prediction first</source>
        <translation>Zuerst nach einer Vorhersage fragen</translation>
    </message>
    <message>
        <source>Pupils work on their own computers</source>
        <translation>Die Klasse arbeitet an eigenen Computern</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Trials for each pupil</source>
        <translation>Versuche pro Kind</translation>
    </message>
    <message>
        <source>For that, one file is written to a folder that they can reach. It holds the pupils’ names. Otherwise you type in their tallies.</source>
        <translation>Dazu wird eine Datei in einen Ordner geschrieben, den sie erreicht. Sie enthält die Namen der Kinder. Sonst tippst du ihre Anzahlen ein.</translation>
    </message>
    <message>
        <source>Hand out…</source>
        <translation>Austeilen…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginnen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: which result is likeliest?</source>
        <translation>%1: Welches Ergebnis ist am wahrscheinlichsten?</translation>
    </message>
    <message>
        <source>Tell pupils at once how they did</source>
        <translation>Den Kindern sofort Rückmeldung geben</translation>
    </message>
    <message>
        <source>%1: was it luck or skill?</source>
        <translation>%1: War es Glück oder Können?</translation>
    </message>
</context>
<context>
    <name>parlour::LessonsTab</name>
    <message>
        <source>Lesson</source>
        <translation>Stunde</translation>
    </message>
    <message>
        <source>New lesson…</source>
        <translation>Neue Stunde…</translation>
    </message>
    <message>
        <source>Set again…</source>
        <translation>Noch einmal stellen…</translation>
    </message>
    <message>
        <source>Delete lesson…</source>
        <translation>Stunde löschen…</translation>
    </message>
    <message>
        <source>One question for the whole class</source>
        <translation>Eine Frage für die ganze Klasse</translation>
    </message>
    <message>
        <source>Are you a pupil? Open the file that your teacher has given you.</source>
        <translation>Gehst du in die Klasse? Öffne die Datei, die deine Lehrkraft dir gegeben hat.</translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <translation>Stunde öffnen…</translation>
    </message>
    <message>
        <source>A lesson is for a class, and there is none yet. Import a class list and name its class, or move some players to a class in the Players tab.</source>
        <translation>Eine Stunde ist für eine Klasse, und es gibt noch keine. Importiere eine Klassenliste und benenne ihre Klasse, oder verschiebe im Reiter „Spieler“ einige Spieler in eine Klasse.</translation>
    </message>
    <message>
        <source>Import a class list…</source>
        <translation>Klassenliste laden…</translation>
    </message>
    <message>
        <source>Choose a folder that your pupils can reach</source>
        <translation>Wähle einen Ordner, den die Klasse erreicht</translation>
    </message>
    <message>
        <source>Hand out</source>
        <translation>Austeilen</translation>
    </message>
    <message>
        <source>Setting the lesson…</source>
        <translation>Die Stunde wird angelegt…</translation>
    </message>
    <message>
        <source>The file holds the pupils’ names. Handed out as %1</source>
        <translation>Die Datei enthält die Namen der Kinder. Ausgeteilt als %1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Deleting the lesson…</source>
        <translation>Die Stunde wird gelöscht…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hand-in(s) read.</source>
        <translation>
            <numerusform>%Ln Abgabe gelesen.</numerusform>
            <numerusform>%Ln Abgaben gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready lessons…</source>
        <translation>Fertige Stunden…</translation>
    </message>
    <message>
        <source>Delete this lesson, with its votes, tallies and marks? Its matches stay in the history, and its files in their folder.</source>
        <translation>Diese Stunde mit ihren Stimmen, Anzahlen und Bewertungen löschen? Ihre Partien bleiben im Verlauf und ihre Dateien in ihrem Ordner.</translation>
    </message>
    <message>
        <source>Hand a lesson out to a shared folder or a stick, watch the results and the answers come in, and then reveal the odds.</source>
        <translation>Teile eine Stunde in einen gemeinsamen Ordner oder auf einen Stick aus, sieh die Ergebnisse und Antworten eintreffen und decke dann die Chancen auf.</translation>
    </message>
</context>
<context>
    <name>parlour::MainWindow</name>
    <message>
        <source>Parlour (not saving)</source>
        <translation>Parlour (speichert nicht)</translation>
    </message>
    <message>
        <source>Playing without saving: everything is gone when this window closes.</source>
        <translation>Du spielst ohne Speichern: Schließt du dieses Fenster, ist alles weg.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Open a lesson or an experiment</source>
        <translation>Stunde oder Experiment öffnen</translation>
    </message>
    <message>
        <source>Lessons and experiments (*.parlour)</source>
        <translation>Stunden und Experimente (*.parlour)</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>Close the lesson first.</source>
        <translation>Schließe zuerst die Stunde.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>parlour::ManagersDialog</name>
    <message>
        <source>Managers</source>
        <translation>Manager</translation>
    </message>
    <message>
        <source>Surname</source>
        <translation>Nachname</translation>
    </message>
    <message>
        <source>Manager ID</source>
        <translation>Manager-ID</translation>
    </message>
    <message>
        <source>There are no managers yet. Press Add to enter one.</source>
        <translation>Es gibt noch keine Manager. Lege mit „Neu“ einen an.</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Manager</source>
        <translation>Manager</translation>
    </message>
    <message>
        <source>Delete %1? Their games stay, without a manager.</source>
        <translation>%1 löschen? Die Spiele bleiben, ohne Manager.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>parlour::MarkbookPage</name>
    <message>
        <source>Nothing so far</source>
        <translation>Bisher nichts</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Notenbuch</translation>
    </message>
    <message>
        <source>Export the markbook</source>
        <translation>Notenbuch exportieren</translation>
    </message>
    <message>
        <source>Export as workbook…</source>
        <translation>Als Arbeitsmappe…</translation>
    </message>
    <message>
        <source>Marks will be here once the class has had a lesson with questions.</source>
        <translation>Hier stehen die Bewertungen, sobald die Klasse eine Stunde mit Fragen hatte.</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>Wird bewertet…</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Tick written answers (%1)…</source>
        <translation>Textantworten bewerten (%1)…</translation>
    </message>
    <message>
        <source>Written answers…</source>
        <translation>Textantworten…</translation>
    </message>
    <message>
        <source>What the class gets wrong</source>
        <translation>Was die Klasse falsch macht</translation>
    </message>
    <message>
        <source>What %1 gets wrong</source>
        <translation>Was %1 falsch macht</translation>
    </message>
    <message>
        <source>Questions right at the first go. ✎ marks a written answer to tick.</source>
        <translation>Auf Anhieb richtig beantwortete Fragen. ✎ steht für eine Textantwort, die noch zu bewerten ist.</translation>
    </message>
</context>
<context>
    <name>parlour::MonthFigure</name>
    <message>
        <source>best</source>
        <translation>am besten</translation>
    </message>
    <message>
        <source>better</source>
        <translation>besser</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>stabil</translation>
    </message>
    <message>
        <source>slipping</source>
        <translation>lässt nach</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Best %1 scores</source>
        <translation>Rekorde: %1</translation>
    </message>
    <message>
        <source>Finish a game, and this shows who won, who had the luck and who chose best.</source>
        <translation>Spiel ein Spiel zu Ende. Dann steht hier, wer gewonnen, wer Glück gehabt und wer am besten gewählt hat.</translation>
    </message>
    <message>
        <source>%1: won %2, luck %3, choices %4.</source>
        <translation>%1: Siege %2, Glück %3, Wahlen %4.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Wahlen</translation>
    </message>
    <message>
        <source>Luck: games with lucky dice, minus games with unlucky dice.
Choices: “best” made the smallest mistakes. The others are compared with their own earlier games.</source>
        <translation>„Glück“: Spiele mit Würfelglück minus Spiele mit Würfelpech.
„Wahlen“: Vorn liegt, wer die kleinsten Fehler gemacht hat. Die anderen werden mit ihren eigenen früheren Spielen verglichen.</translation>
    </message>
</context>
<context>
    <name>parlour::NumberInput</name>
    <message>
        <source>Your answer</source>
        <translation>Deine Antwort</translation>
    </message>
    <message>
        <source>A fraction, a decimal or a percentage</source>
        <translation>Bruch, Dezimalzahl oder Prozent</translation>
    </message>
    <message>
        <source>A number of times</source>
        <translation>Eine Anzahl</translation>
    </message>
</context>
<context>
    <name>parlour::OddsCharts</name>
    <message>
        <source>Seen against exact</source>
        <translation>Beobachtet und exakt</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Grafik</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>View of the odds</source>
        <translation>Ansicht der Chancen</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>genau</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>Chosen result</source>
        <translation>Gewähltes Ergebnis</translation>
    </message>
    <message>
        <source>Chance of</source>
        <translation>Chance auf</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Save the odds</source>
        <translation>Chancen speichern</translation>
    </message>
    <message>
        <source>Copy chart</source>
        <translation>Grafik kopieren</translation>
    </message>
    <message>
        <source>Save chart as PNG…</source>
        <translation>Grafik als PNG speichern…</translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation>Grafik speichern</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Tabelle kopieren</translation>
    </message>
    <message>
        <source>Save table as CSV…</source>
        <translation>Tabelle als CSV speichern…</translation>
    </message>
    <message>
        <source>Save table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>Save report as PDF…</source>
        <translation>Bericht als PDF speichern…</translation>
    </message>
    <message>
        <source>Save report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Save table as workbook…</source>
        <translation>Tabelle als Arbeitsmappe speichern…</translation>
    </message>
    <message>
        <source>Play or simulate to see what comes up.</source>
        <translation>Spiele oder simuliere, um zu sehen, was kommt.</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>Betrachte</translation>
    </message>
</context>
<context>
    <name>parlour::OddsChooser</name>
    <message>
        <source>What to count</source>
        <translation>Was gezählt wird</translation>
    </message>
    <message>
        <source>Seen in</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Everyone’s games</source>
        <translation>Alle Partien</translation>
    </message>
    <message>
        <source>%1’s games</source>
        <translation>Partien von %1</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Real dice (typed in)</source>
        <translation>Echte Würfel (getippt)</translation>
    </message>
</context>
<context>
    <name>parlour::OddsPanel</name>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>The odds will be here once the mistake on the table is put right.</source>
        <translation>Die Chancen erscheinen hier, sobald der Fehler auf dem Tisch behoben ist.</translation>
    </message>
    <message>
        <source>These odds have not been worked out yet.</source>
        <translation>Diese Chancen sind noch nicht berechnet.</translation>
    </message>
    <message>
        <source>Fill the window</source>
        <translation>Fenster füllen</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>parlour::OwnCounts</name>
    <message>
        <source>Your own tries: %L1</source>
        <translation>Deine eigenen Versuche: %L1</translation>
    </message>
</context>
<context>
    <name>parlour::Pages</name>
    <message>
        <source>Tabs</source>
        <translation>Reiter</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>&amp;Revanche</translation>
    </message>
</context>
<context>
    <name>parlour::PerfectGamesPage</name>
    <message>
        <source>Final score</source>
        <translation>Endstand</translation>
    </message>
    <message>
        <source>Share of games</source>
        <translation>Anteil der Spiele</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Even perfect play needs luck. This is how %L1 simulated games ended.</source>
        <translation>Auch perfektes Spiel braucht Glück. So endeten %L1 simulierte Spiele.</translation>
    </message>
    <message>
        <source>Bar chart of the final scores of perfect games. Most lie between 200 and 300.</source>
        <translation>Säulendiagramm der Endstände perfekter Spiele. Die meisten liegen zwischen 200 und 300.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Finish a game to see where your score stands.</source>
        <translation>Spiele zu Ende, um zu sehen, wo dein Ergebnis steht.</translation>
    </message>
</context>
<context>
    <name>parlour::PigPile</name>
    <message>
        <source>The die, ready to roll</source>
        <translation>Der Würfel, bereit zum Wurf</translation>
    </message>
    <message>
        <source>The die shows %1. At risk: %2</source>
        <translation>Der Würfel zeigt %1. Auf dem Spiel: %2</translation>
    </message>
    <message>
        <source>Nothing at risk</source>
        <translation>Nichts im Spiel</translation>
    </message>
    <message>
        <source>%1 lost!</source>
        <translation>%1 verloren!</translation>
    </message>
    <message>
        <source>%1 banked</source>
        <translation>%1 gesichert</translation>
    </message>
    <message>
        <source>%1 at risk</source>
        <translation>%1 im Spiel</translation>
    </message>
</context>
<context>
    <name>parlour::PigTab</name>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>When to hold</source>
        <translation>Wann sichern?</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>Strategien</translation>
    </message>
    <message>
        <source>First to %1 wins.</source>
        <translation>Wer zuerst %1 hat, gewinnt.</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>%1 ist dran</translation>
    </message>
    <message>
        <source>Roll as often as you dare. A 1 loses the pile.</source>
        <translation>Würfle, so oft du dich traust. Bei einer 1 ist der Stapel weg.</translation>
    </message>
    <message>
        <source>%1 at risk</source>
        <translation>%1 im Spiel</translation>
    </message>
    <message>
        <source>%1 goes first.</source>
        <translation>%1 fängt an.</translation>
    </message>
    <message>
        <source>With more than two players there is no coach, no review and no Perfect.</source>
        <translation>Mit mehr als zwei Spielern gibt es keinen Coach, keine Auswertung und kein Perfekt.</translation>
    </message>
</context>
<context>
    <name>parlour::PigTrack</name>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerCard</name>
    <message>
        <source>No games yet. Their records will be here.</source>
        <translation>Noch keine Spiele. Hier werden die Rekorde stehen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Won %L1 of %L2</source>
        <translation>Siege: %L1 von %L2</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Rekord %L1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Knobeleien</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Solved %L1 of %L2</source>
        <translation>Gelöst: %L1 von %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln-mal</numerusform>
            <numerusform>%Ln-mal</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::PlayerPage</name>
    <message>
        <source>After a few games of Pig or Five Dice, this shows whether their choices are improving.</source>
        <translation>Nach ein paar Spielen Böse Eins oder Fünf Würfel steht hier, ob die Entscheidungen besser werden.</translation>
    </message>
    <message>
        <source>Too few games to tell yet</source>
        <translation>Noch zu wenige Spiele</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>Wird besser</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Keine klare Änderung</translation>
    </message>
    <message>
        <source>Choices have cost more lately</source>
        <translation>Die Entscheidungen kosten zuletzt mehr</translation>
    </message>
    <message>
        <source>What a choice cost in %1; lower is better</source>
        <translation>Kosten einer Entscheidung bei %1; weniger ist besser</translation>
    </message>
    <message>
        <source>The last games</source>
        <translation>Die letzten Spiele</translation>
    </message>
    <message>
        <source>Select one player to see their page.</source>
        <translation>Wähle einen Spieler, um seine Seite zu sehen.</translation>
    </message>
    <message>
        <source>Lessons: %1 of %2 questions right. Lately: %3</source>
        <translation>Stunden: %1 von %2 Fragen richtig. Zuletzt: %3</translation>
    </message>
    <message>
        <source>Goes wrong most often: %1</source>
        <translation>Häufigste Fehler: %1</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerPicker</name>
    <message>
        <source>Add a player with +</source>
        <translation>Neuer Spieler mit +</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Neuer Spieler</translation>
    </message>
    <message>
        <source>Enter a player’s first name:</source>
        <translation>Gib den Vornamen ein:</translation>
    </message>
    <message>
        <source>Enter a player’s last name:</source>
        <translation>Gib den Nachnamen ein:</translation>
    </message>
    <message>
        <source>%1 (computer)</source>
        <translation>%1 (Computer)</translation>
    </message>
</context>
<context>
    <name>parlour::PlayersTab</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Nobody is here yet. Type a full name above and press Add player, or import a class list.</source>
        <translation>Noch ist niemand da. Tippe oben einen vollen Namen ein und drücke „Hinzufügen“, oder importiere eine Klassenliste.</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>Voller Name</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Import a class list…</source>
        <translation>Klassenliste laden…</translation>
    </message>
    <message>
        <source>Export players…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Vorname</translation>
    </message>
    <message>
        <source>Last name</source>
        <translation>Nachname</translation>
    </message>
    <message>
        <source>Gamer tag</source>
        <translation>Gamertag</translation>
    </message>
    <message>
        <source>Tag number</source>
        <translation>Tag-Zahl</translation>
    </message>
    <message>
        <source>Generate tag</source>
        <translation>Tag erzeugen</translation>
    </message>
    <message>
        <source>Save changes</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Delete player…</source>
        <translation>Spieler löschen…</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Export as workbook…</source>
        <translation>Als Arbeitsmappe…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Move to a class…</source>
        <translation>In eine Klasse…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Vereinen…</translation>
    </message>
    <message>
        <source>Delete these…</source>
        <translation>Diese löschen…</translation>
    </message>
    <message>
        <source>Remove this class…</source>
        <translation>Klasse entfernen…</translation>
    </message>
    <message>
        <source>Nobody fits this search.</source>
        <translation>Niemand passt zu dieser Suche.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>any</source>
        <translation>egal</translation>
    </message>
    <message>
        <source>Choose a face…</source>
        <translation>Bild wählen…</translation>
    </message>
    <message>
        <source>Delete %1? Their name, tag, face, puzzles, answers and marks are erased, and their unfinished matches are discarded. Finished matches stay, under “Deleted player”.</source>
        <translation>%1 löschen? Name, Gamertag, Bild, Knobeleien, Antworten und Punkte werden entfernt, offene Partien verworfen. Beendete Partien bleiben unter „Gelöschter Spieler“.</translation>
    </message>
</context>
<context>
    <name>parlour::PortraitDialog</name>
    <message>
        <source>A face for %1</source>
        <translation>Ein Bild für %1</translation>
    </message>
    <message>
        <source>Initials</source>
        <translation>Initialen</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Motiv</translation>
    </message>
</context>
<context>
    <name>parlour::Prediction</name>
    <message>
        <source>Predict</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>How many times in 100?</source>
        <translation>Wie oft in 100 Versuchen?</translation>
    </message>
    <message>
        <source>You predicted “%1” %2 times in 100.</source>
        <translation>Du hast „%1“ %2-mal in 100 vorhergesagt.</translation>
    </message>
    <message>
        <source>Exact: %1 (%2).</source>
        <translation>Genau: %1 (%2).</translation>
    </message>
    <message>
        <source>What happens?</source>
        <translation>Was passiert?</translation>
    </message>
</context>
<context>
    <name>parlour::PrintDialog</name>
    <message>
        <source>Print or save</source>
        <translation>Drucken oder speichern</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Sheet to print</source>
        <translation>Blatt zum Drucken</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Papierformat</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF…</translation>
    </message>
    <message>
        <source>Export results as workbook…</source>
        <translation>Ergebnisse als Arbeitsmappe…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Wird gedruckt…</translation>
    </message>
    <message>
        <source>This computer has no printer. Save the page as PDF instead.</source>
        <translation>Dieser Computer hat keinen Drucker. Speichere die Seite stattdessen als PDF.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungsblatt</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Save for a colleague</source>
        <translation>Fürs Kollegium speichern</translation>
    </message>
    <message>
        <source>Save for a colleague…</source>
        <translation>Fürs Kollegium speichern…</translation>
    </message>
    <message>
        <source>The experiment stays as it is, since your own words or answers may depend on it. Only Parlour’s own questions get fresh numbers.</source>
        <translation>Das Experiment bleibt, wie es ist, weil deine eigenen Texte oder Antworten davon abhängen können. Nur Parlours eigene Fragen bekommen neue Zahlen.</translation>
    </message>
    <message>
        <source>Each has fresh numbers, as far as there are any to change. The key has the same versions.</source>
        <translation>Jede hat neue Zahlen, soweit sich welche ändern lassen. Das Lösungsblatt hat dieselben Varianten.</translation>
    </message>
</context>
<context>
    <name>parlour::PrizeBoard</name>
    <message>
        <source>6 wins 10 points, 5 wins 10 and an apple, 2 and 4 win 5, 1 and 3 lose 15.</source>
        <translation>6 bringt 10 Punkte, 5 bringt 10 und einen Apfel, 2 und 4 bringen 5, 1 und 3 kosten 15.</translation>
    </message>
</context>
<context>
    <name>parlour::Profit</name>
    <message>
        <source>Games: %L1. Profit so far: %2.</source>
        <translation>Spiele: %L1. Gewinn bisher: %2.</translation>
    </message>
    <message>
        <source>Expected gain of one game: %1.</source>
        <translation>Erwarteter Gewinn je Spiel: %1.</translation>
    </message>
    <message>
        <source>It is a fair game.</source>
        <translation>Das Spiel ist fair.</translation>
    </message>
    <message>
        <source>In the long run, it is worth playing.</source>
        <translation>Auf Dauer lohnt es sich.</translation>
    </message>
    <message>
        <source>In the long run, it is not worth playing.</source>
        <translation>Auf Dauer lohnt es sich nicht.</translation>
    </message>
    <message>
        <source>Play or simulate, and watch your profit.</source>
        <translation>Spiele oder simuliere und verfolge deinen Gewinn.</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Line chart of the running profit.</source>
        <translation>Liniendiagramm des laufenden Gewinns.</translation>
    </message>
    <message>
        <source>If your guess is right:</source>
        <translation>Wenn deine Vermutung stimmt:</translation>
    </message>
</context>
<context>
    <name>parlour::PupilDesk</name>
    <message>
        <source>Next pupil</source>
        <translation>Nächstes Kind</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>Stunde schließen</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Wer bist du?</translation>
    </message>
    <message>
        <source>%1, which will come up most often?</source>
        <translation>%1, was wird am häufigsten kommen?</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>Handing in…</source>
        <translation>Wird abgegeben…</translation>
    </message>
    <message>
        <source>Handed in. Thank you, %1!</source>
        <translation>Abgegeben. Danke, %1!</translation>
    </message>
    <message>
        <source>Saved as %1. Give this file to your teacher.</source>
        <translation>Gespeichert als %1. Gib diese Datei deiner Lehrkraft.</translation>
    </message>
    <message>
        <source>Choose another folder for your work</source>
        <translation>Wähle einen anderen Ordner für deine Arbeit</translation>
    </message>
    <message>
        <source>Take the lesson back</source>
        <translation>Stunde zurückholen</translation>
    </message>
    <message>
        <source>This computer has the class, but has lost this lesson. If you are its teacher, take it back, and the hand-ins will count.</source>
        <translation>Dieser Computer hat die Klasse, hat aber diese Stunde verloren. Wenn du die Lehrkraft bist, hole sie zurück, dann zählen die Abgaben.</translation>
    </message>
    <message>
        <source>What this computer had stored has changed. Press your name to go on.</source>
        <translation>Was auf diesem Computer gespeichert war, hat sich geändert. Drücke auf deinen Namen, um weiterzumachen.</translation>
    </message>
    <message>
        <source>%1 is still at work here. Next pupil or Close the lesson makes room for somebody else.</source>
        <translation>%1 arbeitet hier noch. „Nächstes Kind“ oder „Stunde schließen“ macht Platz für jemand anderen.</translation>
    </message>
    <message>
        <source>All done, %1!</source>
        <translation>Alles geschafft, %1!</translation>
    </message>
    <message>
        <source>Nearly there, %1.</source>
        <translation>Fast geschafft, %1.</translation>
    </message>
    <message>
        <source>Questions answered: %1 of %2. Trials made: %3 of %4.</source>
        <translation>Beantwortete Fragen: %1 von %2. Gemachte Versuche: %3 von %4.</translation>
    </message>
    <message>
        <source>The dots above lead back. You can hand in now, and again later.</source>
        <translation>Die Punkte oben führen zurück. Du kannst jetzt abgeben und später noch einmal.</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Frage %1</translation>
    </message>
    <message>
        <source>The trials</source>
        <translation>Die Versuche</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Der Schluss</translation>
    </message>
    <message>
        <source>%1 · question %2 of %3</source>
        <translation>%1 · Frage %2 von %3</translation>
    </message>
</context>
<context>
    <name>parlour::PuzzleCard</name>
    <message>
        <source>Next puzzle</source>
        <translation>Nächste Knobelei</translation>
    </message>
    <message>
        <source>Whose puzzles</source>
        <translation>Wessen Knobeleien</translation>
    </message>
    <message>
        <source>Today’s five</source>
        <translation>Fünf für heute</translation>
    </message>
    <message>
        <source>Type a name to get some puzzles.</source>
        <translation>Tippe einen Namen ein und knoble los.</translation>
    </message>
    <message>
        <source>Puzzles, some from your own games</source>
        <translation>Knobeleien, auch aus deinen Spielen</translation>
    </message>
    <message>
        <source>Done for today! More if you like.</source>
        <translation>Fertig für heute! Lust auf mehr?</translation>
    </message>
</context>
<context>
    <name>parlour::PuzzleDesk</name>
    <message>
        <source>Let me think…</source>
        <translation>Lass mich überlegen…</translation>
    </message>
    <message>
        <source>Leave the puzzles</source>
        <translation>Knobeln beenden</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächste Knobelei</translation>
    </message>
    <message>
        <source>From one of your own games</source>
        <translation>Aus einem deiner Spiele</translation>
    </message>
    <message>
        <source>In the game:</source>
        <translation>Im Spiel:</translation>
    </message>
    <message>
        <source>That was today’s five, and you solved %1.</source>
        <translation>Das waren die fünf für heute. Du hast %1 gelöst.</translation>
    </message>
</context>
<context>
    <name>parlour::PuzzlePage</name>
    <message>
        <source>Try again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Try again: %1 of %2</source>
        <translation>Wiederholen: %1 von %2</translation>
    </message>
    <message>
        <source>Make your choice on the table. This is only a try, and nothing is saved.</source>
        <translation>Entscheide auf dem Tisch. Das ist nur ein Versuch, und nichts wird gespeichert.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>parlour::PuzzleProgress</name>
    <message>
        <source>%1, level %2</source>
        <translation>%1, Stufe %2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Solved today: %1 of %2.</source>
        <translation>Heute gelöst: %1 von %2.</translation>
    </message>
</context>
<context>
    <name>parlour::QuestionForm</name>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Build the event</source>
        <translation>Das Ereignis bauen</translation>
    </message>
    <message>
        <source>Build the second event</source>
        <translation>Das zweite Ereignis bauen</translation>
    </message>
    <message>
        <source>Ask for</source>
        <translation>Gesucht</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Second event</source>
        <translation>Zweites Ereignis</translation>
    </message>
    <message>
        <source>Out of how many trials</source>
        <translation>Bei wie vielen Versuchen</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Wortlaut</translation>
    </message>
    <message>
        <source>Options, one to a line</source>
        <translation>Antworten, eine pro Zeile</translation>
    </message>
    <message>
        <source>Right option</source>
        <translation>Richtige Antwort</translation>
    </message>
    <message>
        <source>Your own answer or reason</source>
        <translation>Deine Lösung oder Begründung</translation>
    </message>
    <message>
        <source>It is shown with the working. You can leave it out.</source>
        <translation>Sie erscheint beim Lösungsweg. Du kannst sie weglassen.</translation>
    </message>
    <message>
        <source>A chance</source>
        <translation>Eine Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>A chance, given a second event</source>
        <translation>Eine bedingte Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>How often to expect it</source>
        <translation>Wie oft es zu erwarten ist</translation>
    </message>
    <message>
        <source>Which of two is likelier</source>
        <translation>Was von zweien wahrscheinlicher ist</translation>
    </message>
    <message>
        <source>A tree</source>
        <translation>Ein Baumdiagramm</translation>
    </message>
    <message>
        <source>A two-way table</source>
        <translation>Eine Vierfeldertafel</translation>
    </message>
    <message>
        <source>A Venn diagram</source>
        <translation>Ein Venn-Diagramm</translation>
    </message>
    <message>
        <source>The likeliest result</source>
        <translation>Das wahrscheinlichste Ergebnis</translation>
    </message>
    <message>
        <source>What is in the mystery</source>
        <translation>Der Inhalt des Rätsels</translation>
    </message>
    <message>
        <source>The best move</source>
        <translation>Der beste Zug</translation>
    </message>
    <message>
        <source>One of your options</source>
        <translation>Eine deiner Antwortmöglichkeiten</translation>
    </message>
    <message>
        <source>An explanation in words</source>
        <translation>Eine Erklärung in Worten</translation>
    </message>
    <message>
        <source>Build…</source>
        <translation>Bauen…</translation>
    </message>
    <message>
        <source>(not in this experiment)</source>
        <translation>(nicht in diesem Experiment)</translation>
    </message>
    <message>
        <source>New event</source>
        <translation>Neues Ereignis</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>for example, one of each</source>
        <translation>zum Beispiel: von jeder Farbe eins</translation>
    </message>
    <message>
        <source>None: it is an opinion</source>
        <translation>Keine: Es ist eine Meinungsfrage</translation>
    </message>
    <message>
        <source>Leave it empty for chances</source>
        <translation>Für Wahrscheinlichkeiten leer lassen</translation>
    </message>
</context>
<context>
    <name>parlour::QuestionList</name>
    <message>
        <source>Suggest questions</source>
        <translation>Fragen vorschlagen</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Replace it with another suggestion</source>
        <translation>Durch einen anderen Vorschlag ersetzen</translation>
    </message>
    <message>
        <source>The suggestions are all there. Add… and Another offer more.</source>
        <translation>Die Vorschläge sind alle schon da. „Neu…“ und „Tauschen“ bieten weitere.</translation>
    </message>
    <message>
        <source>There is no other suggestion.</source>
        <translation>Es gibt keinen anderen Vorschlag.</translation>
    </message>
    <message>
        <source>▶ The trials</source>
        <translation>▶ Die Versuche</translation>
    </message>
    <message>
        <source>▶ The trials, with no questions yet</source>
        <translation>▶ Die Versuche, noch ohne Fragen</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>Die Antwort: %1</translation>
    </message>
    <message>
        <source>Here that is certain or impossible.</source>
        <translation>Das ist hier sicher oder unmöglich.</translation>
    </message>
</context>
<context>
    <name>parlour::QuestionPage</name>
    <message>
        <source>Show me how</source>
        <translation>Zeig mir, wie</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Save my answer</source>
        <translation>Antwort speichern</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Make your choice on the table.</source>
        <translation>Triff deine Entscheidung auf dem Tisch.</translation>
    </message>
    <message>
        <source>Nothing has changed since your last go.</source>
        <translation>Seit deiner letzten Antwort hat sich nichts geändert.</translation>
    </message>
    <message>
        <source>Fill in a box first.</source>
        <translation>Fülle zuerst ein Feld aus.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>That has not been counted, so have another go.</source>
        <translation>Das wurde nicht gezählt, also versuch es noch mal.</translation>
    </message>
    <message>
        <source>Your answer could not be saved.</source>
        <translation>Deine Antwort konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Saved for your teacher. Here is one good answer:</source>
        <translation>Für deine Lehrkraft gespeichert. So könnte eine gute Antwort lauten:</translation>
    </message>
    <message>
        <source>Your answer is saved.</source>
        <translation>Deine Antwort ist gespeichert.</translation>
    </message>
    <message>
        <source>Your choice is saved: %1</source>
        <translation>Deine Wahl ist gespeichert: %1</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Yes, now you have it.</source>
        <translation>Ja, jetzt stimmt es.</translation>
    </message>
    <message>
        <source>This is how it is filled in.</source>
        <translation>So wird es ausgefüllt.</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>Die Antwort: %1</translation>
    </message>
    <message>
        <source>Saved so far. Fill in the rest.</source>
        <translation>Bis hierher gespeichert. Fülle den Rest aus.</translation>
    </message>
    <message>
        <source>Right so far. Fill in the rest.</source>
        <translation>Bis hierher richtig. Fülle den Rest aus.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Nicht ganz.</translation>
    </message>
    <message>
        <source>There is a better choice than “%1”.</source>
        <translation>Es gibt eine bessere Wahl als „%1“.</translation>
    </message>
    <message>
        <source>Have another go, or try the experiment and see.</source>
        <translation>Versuch es noch mal, oder probiere das Experiment aus.</translation>
    </message>
    <message>
        <source>Have another go.</source>
        <translation>Versuch es noch mal.</translation>
    </message>
    <message>
        <source>Give up and see the answer</source>
        <translation>Aufgeben und Lösung sehen</translation>
    </message>
</context>
<context>
    <name>parlour::QuestionSheet</name>
    <message>
        <source>Answer:</source>
        <translation>Antwort:</translation>
    </message>
    <message numerus="yes">
        <source>Play %Ln game(s), and tally what comes up.</source>
        <translation>
            <numerusform>Spiele %Ln Partie und führe eine Strichliste.</numerusform>
            <numerusform>Spiele %Ln Partien und führe eine Strichliste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln trial(s), and tally what comes up.</source>
        <translation>
            <numerusform>Mache %Ln Versuch und führe eine Strichliste.</numerusform>
            <numerusform>Mache %Ln Versuche und führe eine Strichliste.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a mystery. Reveal it on the board, and then print the key again.</source>
        <translation>Das ist ein Rätsel. Decke es an der Tafel auf und drucke die Lösungen dann noch einmal.</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Antwort: %1</translation>
    </message>
    <message>
        <source>There is no one right answer.</source>
        <translation>Hier gibt es nicht nur eine richtige Antwort.</translation>
    </message>
    <message>
        <source>Look out for: %1</source>
        <translation>Typische Fehler: %1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>The experiment</source>
        <translation>Das Experiment</translation>
    </message>
    <message>
        <source>Which result will come up most often?</source>
        <translation>Welches Ergebnis wird am häufigsten kommen?</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungsblatt</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Variante %1</translation>
    </message>
</context>
<context>
    <name>parlour::RankingList</name>
    <message>
        <source>best</source>
        <translation>am besten</translation>
    </message>
    <message>
        <source>Where each choice leads, on average</source>
        <translation>Wohin jede Wahl im Mittel führt</translation>
    </message>
    <message>
        <source>%1 after each choice</source>
        <translation>%1 nach jeder Wahl</translation>
    </message>
</context>
<context>
    <name>parlour::ReadChoicesBar</name>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chinesisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Sheet of %1</source>
        <translation>Blatt von %1</translation>
    </message>
</context>
<context>
    <name>parlour::RecentRolls</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Your rolls will be here.</source>
        <translation>Hier werden deine Würfe stehen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln roll(s)</source>
        <translation>
            <numerusform>%Ln Wurf</numerusform>
            <numerusform>%Ln Würfe</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::RecentRounds</name>
    <message>
        <source>The last rounds: %1</source>
        <translation>Die letzten Runden: %1</translation>
    </message>
</context>
<context>
    <name>parlour::RestoreDialog</name>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Backups (*.db)</source>
        <translation>Sicherungen (*.db)</translation>
    </message>
    <message>
        <source>There are no automatic backups. If you have saved one, choose Another file.</source>
        <translation>Es gibt keine automatischen Sicherungen. Wenn du selbst eine gespeichert hast, wähle „Andere Datei“.</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Andere Datei…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Täglich</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>Vor einem Update</translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation>Vor dem Wiederherstellen</translation>
    </message>
    <message>
        <source>When the file vanished</source>
        <translation>Als die Datei verschwand</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>Cannot be used</source>
        <translation>Nicht nutzbar</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>In Ordnung</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Restore the latest backup</source>
        <translation>Letzte Sicherung laden</translation>
    </message>
</context>
<context>
    <name>parlour::ResultsPage</name>
    <message>
        <source>Pupil</source>
        <translation>Schüler</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Schüler</translation>
    </message>
    <message>
        <source>Choose which counts…</source>
        <translation>Wählen, was zählt…</translation>
    </message>
    <message>
        <source>Type in tallies…</source>
        <translation>Anzahlen eintippen…</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Abgegeben</translation>
    </message>
    <message>
        <source>The class’s tries: %L1</source>
        <translation>Versuche der Klasse: %L1</translation>
    </message>
    <message>
        <source>%1 has handed in other work too. It counts only if you choose it.</source>
        <translation>%1 hat noch etwas anderes abgegeben. Es zählt nur, wenn du es wählst.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>fehlt noch</translation>
    </message>
    <message>
        <source>%1 · said %2</source>
        <translation>%1 · Tipp: %2</translation>
    </message>
</context>
<context>
    <name>parlour::RetryDialog</name>
    <message>
        <source>Try again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Yes, that is the best choice.</source>
        <translation>Ja, das ist die beste Wahl.</translation>
    </message>
    <message>
        <source>What would you do?</source>
        <translation>Was würdest du tun?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>There is a better choice.</source>
        <translation>Es gibt eine bessere Wahl.</translation>
    </message>
</context>
<context>
    <name>parlour::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>parlour::ReviewView</name>
    <message>
        <source>Whose game</source>
        <translation>Wessen Spiel</translation>
    </message>
    <message>
        <source>Save the game report</source>
        <translation>Spielbericht speichern</translation>
    </message>
    <message>
        <source>game report</source>
        <translation>Spielbericht</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>Glück oder Können?</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Entscheidung %1</translation>
    </message>
    <message>
        <source>%1 It cost %2.</source>
        <translation>%1 Das kostete %2.</translation>
    </message>
    <message>
        <source>Not one choice could have been better.</source>
        <translation>Keine Entscheidung hätte besser sein können.</translation>
    </message>
    <message>
        <source>Choices to try again</source>
        <translation>Noch mal entscheiden</translation>
    </message>
    <message>
        <source>Move by move</source>
        <translation>Zug um Zug</translation>
    </message>
    <message>
        <source>%1 Your choice cost %2.</source>
        <translation>%1 Deine Wahl hat %2 gekostet.</translation>
    </message>
    <message>
        <source>%1 That gave up %2, but it was played to win.</source>
        <translation>%1 Das hat %2 gekostet, war aber auf Sieg gespielt.</translation>
    </message>
    <message>
        <source>In the game:</source>
        <translation>Im Spiel:</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No mistake cost more than a trifle.</source>
        <translation>Kein Fehler hat mehr als eine Kleinigkeit gekostet.</translation>
    </message>
    <message>
        <source>No choice hurt the chance of winning.</source>
        <translation>Keine Wahl hat der Gewinnchance geschadet.</translation>
    </message>
    <message>
        <source>%1 That gave up %2, but the game was already decided.</source>
        <translation>%1 Das hat %2 gekostet, aber das Spiel war schon entschieden.</translation>
    </message>
</context>
<context>
    <name>parlour::RockPaperScissorsTab</name>
    <message>
        <source>Forget me</source>
        <translation>Vergiss mich</translation>
    </message>
    <message>
        <source>Recent rounds</source>
        <translation>Letzte Runden</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Type in &apos;rock&apos; &apos;paper&apos; or &apos;scissors&apos; to play.</source>
        <translation>Tippe „Stein“, „Papier“ oder „Schere“.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Schere</translation>
    </message>
    <message>
        <source>The Learner has forgotten you. Your history is still there.</source>
        <translation>Der Lerner hat dich vergessen. Dein Verlauf ist noch da.</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Der Computer</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Welcome to Rock Paper Scissors!</source>
        <translation>Willkommen bei Schere, Stein, Papier!</translation>
    </message>
    <message>
        <source>The Learner expected rock %1, paper %2, scissors %3.</source>
        <translation>Der Lerner erwartete Stein %1, Papier %2, Schere %3.</translation>
    </message>
    <message numerus="yes">
        <source>The Learner remembers %Ln round(s) of yours.</source>
        <translation>
            <numerusform>Der Lerner kennt %Ln Runde von dir.</numerusform>
            <numerusform>Der Lerner kennt %Ln Runden von dir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose Rock, Paper or Scissors to play your first round.</source>
        <translation>Wähle Stein, Papier oder Schere für deine erste Runde.</translation>
    </message>
    <message>
        <source>Challenge the Learner</source>
        <translation>Den Lerner herausfordern</translation>
    </message>
    <message>
        <source>It learns your habits. Can you stay unpredictable?</source>
        <translation>Er lernt deine Gewohnheiten. Bleibst du unberechenbar?</translation>
    </message>
    <message>
        <source>The Learner</source>
        <translation>Der Lerner</translation>
    </message>
    <message>
        <source>Playing the Learner</source>
        <translation>Gegen den Lerner</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
</context>
<context>
    <name>parlour::Roster</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Gamer tag</source>
        <translation>Gamertag</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
</context>
<context>
    <name>parlour::RosterEdits</name>
    <message>
        <source>Move to a class</source>
        <translation>In eine Klasse verschieben</translation>
    </message>
    <message numerus="yes">
        <source>Choose a class for %Ln player(s), or type a new one.</source>
        <translation>
            <numerusform>Wähle eine Klasse für %Ln Spieler oder tippe eine neue ein.</numerusform>
            <numerusform>Wähle eine Klasse für %Ln Spieler oder tippe eine neue ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Merge two players</source>
        <translation>Zwei Spieler vereinen</translation>
    </message>
    <message>
        <source>They become one player, with the matches of both. This cannot be undone.</source>
        <translation>Sie werden ein Spieler, mit den Partien von beiden. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Name to keep</source>
        <translation>Name, der bleibt</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Remove a class</source>
        <translation>Eine Klasse entfernen</translation>
    </message>
    <message>
        <source>Erase their results too</source>
        <translation>Auch ihre Ergebnisse löschen</translation>
    </message>
    <message>
        <source>Erase the same from the automatic backups, for good</source>
        <translation>Dasselbe endgültig aus den automatischen Sicherungen löschen</translation>
    </message>
    <message>
        <source>Remove the class</source>
        <translation>Klasse entfernen</translation>
    </message>
    <message>
        <source>Changing the players. Play is paused until this is done.</source>
        <translation>Die Spieler werden geändert. Das Spiel pausiert so lange.</translation>
    </message>
    <message>
        <source>The class has gone, but these files may still hold its names. Delete any that you do not need.</source>
        <translation>Die Klasse ist entfernt, aber diese Dateien enthalten ihre Namen vielleicht noch. Lösche die, die du nicht brauchst.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln player(s)? Their names, tags, answers and marks are erased, and their unfinished matches are discarded. Finished matches stay, under “Deleted player”.</source>
        <translation>
            <numerusform>%Ln Spieler löschen? Name, Gamertag, Antworten und Punkte werden gelöscht und unfertige Partien verworfen. Beendete Partien bleiben unter „Gelöschter Spieler“.</numerusform>
            <numerusform>%Ln Spieler löschen? Ihre Namen, Gamertags, Antworten und Punkte werden gelöscht und ihre unfertigen Partien verworfen. Beendete Partien bleiben unter „Gelöschter Spieler“.</numerusform>
        </translation>
    </message>
    <message>
        <source>The names, answers and marks of everybody in %1 will be erased. Files that were handed out, handed in or saved elsewhere are not touched.</source>
        <translation>Die Namen, Antworten und Punkte aller in %1 werden gelöscht. Dateien, die ausgeteilt, abgegeben oder anderswo gespeichert wurden, bleiben unberührt.</translation>
    </message>
</context>
<context>
    <name>parlour::RowDialog</name>
    <message>
        <source>Real rows</source>
        <translation>Echte Folgen</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Deine</translation>
    </message>
    <message>
        <source>Make up a row</source>
        <translation>Eine Folge erfinden</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Can you pass for chance? Type a long row out of your head, with one letter for each outcome.</source>
        <translation>Kannst du den Zufall nachmachen? Tippe aus dem Kopf eine lange Folge, mit einem Buchstaben für jeden Ausgang.</translation>
    </message>
    <message>
        <source>Your row</source>
        <translation>Deine Folge</translation>
    </message>
    <message>
        <source>Your longest run will be set among those of real rows.</source>
        <translation>Deine längste Serie wird mit denen echter Folgen verglichen.</translation>
    </message>
    <message>
        <source>It looks made up: chance gives longer runs than people dare to.</source>
        <translation>Das sieht erfunden aus: Der Zufall macht längere Serien, als Menschen sich trauen.</translation>
    </message>
    <message>
        <source>It looks made up: chance seldom gives so long a run.</source>
        <translation>Das sieht erfunden aus: Der Zufall macht selten eine so lange Serie.</translation>
    </message>
    <message>
        <source>By its longest run, it could be real.</source>
        <translation>Nach ihrer längsten Serie könnte sie echt sein.</translation>
    </message>
    <message>
        <source>Bar chart. %1</source>
        <translation>Balkendiagramm. %1</translation>
    </message>
    <message>
        <source>Your row of %L1 has a longest run of %L2. Of real rows, %3 have a longest run of %L2 or less, and %4 of %L2 or more.</source>
        <translation>Deine Folge aus %L1 hat eine längste Serie von %L2. Von echten Folgen haben %3 eine längste Serie von höchstens %L2 und %4 eine von mindestens %L2.</translation>
    </message>
</context>
<context>
    <name>parlour::RunningScore</name>
    <message numerus="yes">
        <source>Your lead is %1 after %Ln round(s). Luck alone usually stays within ±%2.</source>
        <translation>
            <numerusform>Dein Vorsprung nach %Ln Runde: %1. Reiner Zufall bleibt meist innerhalb von ±%2.</numerusform>
            <numerusform>Dein Vorsprung nach %Ln Runden: %1. Reiner Zufall bleibt meist innerhalb von ±%2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your lead</source>
        <translation>Dein Vorsprung</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Luck, 95 in 100</source>
        <translation>Zufall, 95 von 100</translation>
    </message>
</context>
<context>
    <name>parlour::ScoreCard</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Score card. %1</source>
        <translation>Spielblock. %1</translation>
    </message>
    <message>
        <source>Bonus at %1</source>
        <translation>Bonus ab %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Top boxes reach it: +%1</source>
        <translation>Oben so viele Punkte: +%1</translation>
    </message>
    <message>
        <source>Five alike again</source>
        <translation>Wieder fünf gleiche</translation>
    </message>
    <message>
        <source>Each time: +%1</source>
        <translation>Jedes Mal: +%1</translation>
    </message>
</context>
<context>
    <name>parlour::Seating</name>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
</context>
<context>
    <name>parlour::SeatsTable</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Wins in 100</source>
        <translation>Siege von 100</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Own mistakes</source>
        <translation>Eigene Fehler</translation>
    </message>
    <message>
        <source>Rival’s mistakes</source>
        <translation>Fremde Fehler</translation>
    </message>
    <message>
        <source>Played to win</source>
        <translation>Auf Sieg gespielt</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
</context>
<context>
    <name>parlour::SheetParts</name>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Strichliste</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
</context>
<context>
    <name>parlour::Shelf</name>
    <message>
        <source>%1’s turn</source>
        <translation>%1 ist dran</translation>
    </message>
    <message>
        <source>%1 has beaten %2 of %3</source>
        <translation>%1 hat %2 von %3 besiegt</translation>
    </message>
    <message>
        <source>Pick a robot to beat</source>
        <translation>Fordere einen Roboter heraus</translation>
    </message>
</context>
<context>
    <name>parlour::SimulatorBar</name>
    <message>
        <source>+1 million</source>
        <translation>+1 Mio.</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulieren</translation>
    </message>
</context>
<context>
    <name>parlour::SittingText</name>
    <message>
        <source>%L1 won, %L2 lost, %L3 tied</source>
        <translation>%L1 gewonnen, %L2 verloren, %L3 remis</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1, %2, expanded</source>
        <translation>%1, %2, ausgeklappt</translation>
    </message>
    <message>
        <source>%1, %2, collapsed</source>
        <translation>%1, %2, eingeklappt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Mean: %L1</source>
        <translation>Mittelwert: %L1</translation>
    </message>
</context>
<context>
    <name>parlour::StatusLine</name>
    <message>
        <source>Players from class</source>
        <translation>Spieler aus Klasse</translation>
    </message>
    <message>
        <source>Best so far: %1, %2</source>
        <translation>Rekord bisher: %1, %2</translation>
    </message>
</context>
<context>
    <name>parlour::StepEditor</name>
    <message>
        <source>Put each back</source>
        <translation>Zurücklegen</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Use a</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>How many times</source>
        <translation>Wie oft</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Eins mehr</translation>
    </message>
    <message>
        <source>One fewer</source>
        <translation>Eins weniger</translation>
    </message>
    <message>
        <source>Next colour</source>
        <translation>Andere Farbe</translation>
    </message>
    <message>
        <source>Add an outcome</source>
        <translation>Ergebnis dazu</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>gelb</translation>
    </message>
    <message>
        <source>green</source>
        <translation>grün</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>lila</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>grau</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Plättchen</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Anteile</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Zählt als</translation>
    </message>
    <message>
        <source>Depends on the step before</source>
        <translation>Hängt vom Schritt davor ab</translation>
    </message>
    <message>
        <source>for example, Weather</source>
        <translation>zum Beispiel: Wetter</translation>
    </message>
    <message>
        <source>Name of the step</source>
        <translation>Name des Schritts</translation>
    </message>
    <message>
        <source>Type counts, or chances such as 1/4, 0.25 or 25%.</source>
        <translation>Gib Anzahlen ein oder Chancen wie 1/4, 0,25 oder 25 %.</translation>
    </message>
    <message>
        <source>Pack of 52 cards</source>
        <translation>52 Spielkarten</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Merkmale</translation>
    </message>
</context>
<context>
    <name>parlour::StrategiesPage</name>
    <message>
        <source>Hold at</source>
        <translation>Sichern ab</translation>
    </message>
    <message>
        <source>Mean points of a turn</source>
        <translation>Mittlere Punkte eines Zugs</translation>
    </message>
    <message>
        <source>Bar chart of the mean of a turn. Holding at 20 or 21 gives the most.</source>
        <translation>Balkendiagramm der mittleren Punkte eines Zugs. Sichern ab 20 oder 21 bringt am meisten.</translation>
    </message>
    <message>
        <source>Hold at %1</source>
        <translation>Sichern ab %1</translation>
    </message>
    <message>
        <source>Your strategy</source>
        <translation>Deine Strategie</translation>
    </message>
    <message>
        <source>against</source>
        <translation>gegen</translation>
    </message>
    <message>
        <source>Simulate again</source>
        <translation>Neu simulieren</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Your chance in a race to %1, and %L2 simulated games:</source>
        <translation>Deine Chance im Rennen bis %1, und %L2 simulierte Spiele:</translation>
    </message>
    <message>
        <source>If you start: exact %1, simulated %2</source>
        <translation>Wenn du anfängst: exakt %1, simuliert %2</translation>
    </message>
    <message>
        <source>If you go second: exact %1, simulated %2</source>
        <translation>Wenn du nachziehst: exakt %1, simuliert %2</translation>
    </message>
    <message>
        <source>Your turns bank %L1 points on average.</source>
        <translation>Deine Züge bringen im Mittel %L1 Punkte.</translation>
    </message>
</context>
<context>
    <name>parlour::TagFinder</name>
    <message>
        <source>Players found</source>
        <translation>Gefundene Spieler</translation>
    </message>
    <message>
        <source>Type a number to find the players whose tag holds both their last name and that number, as Bloggs50 does.</source>
        <translation>Tippe eine Zahl, um Spieler zu finden, deren Gamertag ihren Nachnamen und diese Zahl enthält, wie Bloggs50.</translation>
    </message>
    <message>
        <source>Number in tag</source>
        <translation>Zahl im Tag</translation>
    </message>
    <message>
        <source>Find players</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Nobody’s tag holds both their last name and that number.</source>
        <translation>Bei niemandem enthält der Gamertag den Nachnamen und diese Zahl.</translation>
    </message>
</context>
<context>
    <name>parlour::TallyField</name>
    <message>
        <source>A count for each bar, such as 4 7 5…</source>
        <translation>Eine Anzahl je Balken, etwa 4 7 5…</translation>
    </message>
    <message>
        <source>Tallies</source>
        <translation>Strichliste</translation>
    </message>
</context>
<context>
    <name>parlour::ThinkersView</name>
    <message>
        <source>Pupil</source>
        <translation>Schüler</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Cost of a choice</source>
        <translation>Kosten je Wahl</translation>
    </message>
    <message>
        <source>Luck in a game</source>
        <translation>Glück je Spiel</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Bar chart of what each pupil’s choices cost. The lowest is the best.</source>
        <translation>Balkendiagramm, was die Entscheidungen jedes Kindes kosteten. Am niedrigsten ist am besten.</translation>
    </message>
    <message>
        <source>Nobody here has made a choice in a game without the coach’s help.</source>
        <translation>Hier hat noch niemand in einem Spiel ohne Hilfe des Coachs entschieden.</translation>
    </message>
    <message>
        <source>Best choices: %1. Best dice: %2. Games with the coach’s help are left out.</source>
        <translation>Beste Entscheidungen: %1. Beste Würfe: %2. Spiele mit Hilfe des Coachs zählen nicht mit.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Wahlen</translation>
    </message>
    <message>
        <source>Too few to tell: nobody has made ten choices without the coach’s help.</source>
        <translation>Zu wenig für ein Urteil: Niemand hat zehnmal ohne Hilfe des Coachs entschieden.</translation>
    </message>
</context>
<context>
    <name>parlour::TickingDialog</name>
    <message>
        <source>Their answer</source>
        <translation>Antwort des Kindes</translation>
    </message>
    <message>
        <source>Written answers</source>
        <translation>Textantworten</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>One good answer: %1</source>
        <translation>Eine gute Antwort: %1</translation>
    </message>
    <message>
        <source>Every written answer has its mark.</source>
        <translation>Alle Textantworten sind bewertet.</translation>
    </message>
</context>
<context>
    <name>parlour::TrialCheck</name>
    <message>
        <source>Try it %L1 times</source>
        <translation>%L1-mal ausprobieren</translation>
    </message>
    <message>
        <source>Your answer expects</source>
        <translation>Laut deiner Antwort</translation>
    </message>
    <message>
        <source>In the %L1 tries that fit what is given</source>
        <translation>In den %L1 Versuchen, die die Bedingung erfüllen</translation>
    </message>
    <message>
        <source>In %L1 tries</source>
        <translation>In %L1 Versuchen</translation>
    </message>
</context>
<context>
    <name>parlour::TrialsPage</name>
    <message>
        <source>Change my prediction</source>
        <translation>Vorhersage ändern</translation>
    </message>
    <message>
        <source>Play them all</source>
        <translation>Alle auf einmal</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Nächste Frage</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>You predicted “%1”.</source>
        <translation>Du hast „%1“ vorhergesagt.</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Wird gespielt…</translation>
    </message>
</context>
<context>
    <name>parlour::TurnTab</name>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Zurückgenommen.</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>%1 herausfordern</translation>
    </message>
</context>
<context>
    <name>parlour::TutorSwitch</name>
    <message>
        <source>Tutor</source>
        <translation>Tutor</translation>
    </message>
    <message>
        <source>Speaks up before a costly choice</source>
        <translation>Meldet sich vor einer teuren Entscheidung</translation>
    </message>
    <message>
        <source>Tutor for %1</source>
        <translation>Tutor für %1</translation>
    </message>
</context>
<context>
    <name>parlour::UnitDialog</name>
    <message>
        <source>Ready lessons</source>
        <translation>Fertige Stunden</translation>
    </message>
    <message>
        <source>Pupils work on their own computers</source>
        <translation>Die Klasse arbeitet an eigenen Computern</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Change it first…</source>
        <translation>Erst anpassen…</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>For that, one file is written to a folder that they can reach. It holds the pupils’ names.</source>
        <translation>Dazu wird eine Datei in einen Ordner geschrieben, den sie erreicht. Sie enthält die Namen der Kinder.</translation>
    </message>
    <message>
        <source>Hand out…</source>
        <translation>Austeilen…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginnen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trial(s) each</source>
        <translation>
            <numerusform>je %Ln Versuch</numerusform>
            <numerusform>je %Ln Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>GCSE %1 · Common Core %2</source>
        <translation>GCSE %1 · Common Core %2</translation>
    </message>
</context>
<context>
    <name>parlour::ValueChart</name>
    <message>
        <source>Line chart. %1 went from %2 to %3. Its lowest was %4, and its highest %5.</source>
        <translation>Liniendiagramm. %1 ging von %2 auf %3. Der tiefste Wert war %4, der höchste %5.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>How the game has swung</source>
        <translation>So lief das Spiel</translation>
    </message>
    <message>
        <source>Turns since half-way</source>
        <translation>Züge seit der Halbzeit</translation>
    </message>
</context>
<context>
    <name>parlour::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>&amp;Chancen zeigen</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>&amp;Animation</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>System language</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language changes when Parlour next starts.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Parlour.</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>T&amp;on</translation>
    </message>
    <message>
        <source>The sound is on.</source>
        <translation>Der Ton ist an.</translation>
    </message>
    <message>
        <source>The sound is off.</source>
        <translation>Der Ton ist aus.</translation>
    </message>
</context>
<context>
    <name>parlour::WhoIsPlaying</name>
    <message>
        <source>Faces…</source>
        <translation>Bilder…</translation>
    </message>
    <message>
        <source>Who’s playing?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Join in</source>
        <translation>Mitspielen</translation>
    </message>
</context>
<context>
    <name>parlour::WorkForms</name>
    <message>
        <source>Type in tallies</source>
        <translation>Anzahlen eintippen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Type each result with its count, as in 7:12 8:9.</source>
        <translation>Tippe jedes Ergebnis mit seiner Anzahl ein, etwa 7:12 8:9.</translation>
    </message>
    <message>
        <source>Type a count for each of these, in order: %1</source>
        <translation>Tippe der Reihe nach für jedes davon eine Anzahl ein: %1</translation>
    </message>
    <message>
        <source>Tallies</source>
        <translation>Strichliste</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Which hand-in counts?</source>
        <translation>Welche Abgabe zählt?</translation>
    </message>
    <message>
        <source>These do not continue one another. Somebody may have pressed the wrong name, or started again on another computer. Only the one that you choose counts, here and in the history.</source>
        <translation>Diese Abgaben setzen einander nicht fort. Vielleicht hat jemand den falschen Namen gedrückt oder an einem anderen Computer neu angefangen. Nur die gewählte zählt, hier und im Verlauf.</translation>
    </message>
    <message>
        <source>Count this one</source>
        <translation>Diese zählen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trial(s)</source>
        <translation>
            <numerusform>%Ln Versuch</numerusform>
            <numerusform>%Ln Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>said %1</source>
        <translation>Tipp: %1</translation>
    </message>
    <message>
        <source>Hand-in %1</source>
        <translation>Abgabe %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln Antwort</numerusform>
            <numerusform>%Ln Antworten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::Worksheet</name>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Which result will come up most often, and why?</source>
        <translation>Welches Ergebnis wird am häufigsten kommen, und warum?</translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln trial(s), and tally what comes up.</source>
        <translation>
            <numerusform>Mache %Ln Versuch und führe eine Strichliste.</numerusform>
            <numerusform>Mache %Ln Versuche und führe eine Strichliste.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a scale, and draw a bar for each result.</source>
        <translation>Wähle eine Skala und zeichne für jedes Ergebnis eine Säule.</translation>
    </message>
    <message>
        <source>Answer the question. What surprised you?</source>
        <translation>Beantworte die Frage. Was hat dich überrascht?</translation>
    </message>
    <message>
        <source>%1 of %2 have handed in</source>
        <translation>%1 von %2 haben abgegeben</translation>
    </message>
</context>
</TS>
