<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>CardDrop</name>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Error! Invalid integer. Try again.</source>
        <translation>Erreur ! Nombre entier non valide. Réessaie.</translation>
    </message>
    <message>
        <source>Error! Number must be less than 26.</source>
        <translation>Erreur ! Le nombre doit être inférieur à 26.</translation>
    </message>
    <message>
        <source>Error! Number must be greater than 1.</source>
        <translation>Erreur ! Le nombre doit être supérieur à 1.</translation>
    </message>
    <message>
        <source>Each of two players drop a card a number of times.
Whatever side the card lands on is stored.
After both players have dropped the card a user-defined number of times
the player with the most Yellows is the winner.
If both players have the same number of Yellows, it is a tie.
The number of drops must be greater than 1 and less than or equal to 25:</source>
        <translation>Deux joueurs lâchent chacun une carte plusieurs fois.
La face obtenue est notée à chaque fois.
Quand les deux ont lâché la carte le nombre de fois choisi,
celui qui a le plus de Jaunes gagne.
S’ils ont autant de Jaunes, il y a égalité.
Le nombre de lâchers doit être supérieur à 1 et inférieur ou égal à 25 :</translation>
    </message>
    <message>
        <source>Card Drop is for two players.</source>
        <translation>Le Lâcher de carte se joue à deux.</translation>
    </message>
    <message>
        <source>No player won this game. It was a tie.</source>
        <translation>Personne n’a gagné cette partie. Il y a égalité.</translation>
    </message>
    <message numerus="yes">
        <source>Congratulations %1! you have won the game with %n Yellow(s).</source>
        <translation>
            <numerusform>Bravo %1 ! Tu as gagné la partie avec %n Jaune.</numerusform>
            <numerusform>Bravo %1 ! Tu as gagné la partie avec %n Jaunes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good luck %1, you are ready to play the game.</source>
        <translation>Bonne chance %1, tu peux commencer à jouer.</translation>
    </message>
    <message>
        <source>It is time to drop the card %1 times.</source>
        <translation>C’est le moment de lâcher la carte %1 fois.</translation>
    </message>
    <message numerus="yes">
        <source>%n Yellow(s)</source>
        <translation>
            <numerusform>%n Jaune</numerusform>
            <numerusform>%n Jaunes</numerusform>
        </translation>
    </message>
    <message>
        <source>The result of the game is:</source>
        <translation>Résultat de la partie :</translation>
    </message>
    <message>
        <source>Yellows in %1 drops</source>
        <translation>Jaunes en %1 lâchers</translation>
    </message>
    <message>
        <source>Yellows</source>
        <translation>Jaunes</translation>
    </message>
    <message>
        <source>Single drops</source>
        <translation>Lâchers un à un</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Face</translation>
    </message>
    <message>
        <source>Card Drop</source>
        <translation>Lâcher de carte</translation>
    </message>
    <message>
        <source>To drop more Yellows than the other player</source>
        <translation>Obtenir plus de Jaunes que l’autre joueur</translation>
    </message>
    <message>
        <source>Two players each drop a card the same number of times, from 2 to 25. It lands on Yellow or Red with equal chance. The first player makes all their drops, then the second. Most Yellows wins.</source>
        <translation>Deux joueurs lâchent une carte le même nombre de fois, de 2 à 25. Elle a autant de chances de tomber sur Jaune que sur Rouge. Le premier joueur fait tous ses lâchers, puis le second. Celui qui a le plus de Jaunes gagne.</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Lancers</translation>
    </message>
    <message>
        <source>Who gets more Yellows?</source>
        <translation>Qui aura le plus de Jaunes&#xa0;?</translation>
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
        <translation>V</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>D</translation>
    </message>
    <message>
        <source>K</source>
        <translation>R</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>The cost in pence</source>
        <translation>Le prix en pence</translation>
    </message>
    <message>
        <source>The number of downloads</source>
        <translation>Le nombre de téléchargements</translation>
    </message>
    <message>
        <source>A score</source>
        <translation>Un score</translation>
    </message>
    <message>
        <source>nobody yet</source>
        <translation>personne pour l’instant</translation>
    </message>
    <message>
        <source>A title</source>
        <translation>Un titre</translation>
    </message>
    <message>
        <source>An objective</source>
        <translation>Un objectif</translation>
    </message>
    <message>
        <source>Congratulations on downloading %1! It cost %2 pence.</source>
        <translation>Bravo, tu as téléchargé %1 ! Prix : %2 pence.</translation>
    </message>
    <message>
        <source>Title : %1</source>
        <translation>Titre : %1</translation>
    </message>
    <message>
        <source>Objective : %1</source>
        <translation>Objectif : %1</translation>
    </message>
    <message>
        <source>Download cost : %1</source>
        <translation>Prix du téléchargement : %1</translation>
    </message>
    <message>
        <source>Number of downloads to date : %1</source>
        <translation>Téléchargements à ce jour : %1</translation>
    </message>
    <message>
        <source>Best score to date : %1</source>
        <translation>Meilleur score à ce jour : %1</translation>
    </message>
    <message>
        <source>Player with best score : %1</source>
        <translation>Joueur au meilleur score : %1</translation>
    </message>
    <message>
        <source>Earnings to date : %1</source>
        <translation>Recettes à ce jour : %1</translation>
    </message>
    <message>
        <source>Manager’s name : %1</source>
        <translation>Nom du responsable : %1</translation>
    </message>
    <message>
        <source>A surname</source>
        <translation>Un nom de famille</translation>
    </message>
    <message>
        <source>A manager ID</source>
        <translation>Un ID de responsable</translation>
    </message>
    <message>
        <source>The catalogue has no game called “%1”.</source>
        <translation>Le catalogue n’a aucun jeu nommé « %1 ».</translation>
    </message>
    <message>
        <source>A built-in game cannot be deleted.</source>
        <translation>Un jeu intégré ne peut pas être supprimé.</translation>
    </message>
    <message>
        <source>Another manager has the ID “%1”.</source>
        <translation>Un autre responsable a l’ID « %1 ».</translation>
    </message>
    <message>
        <source>That game is no longer in the catalogue.</source>
        <translation>Ce jeu n’est plus dans le catalogue.</translation>
    </message>
    <message>
        <source>The catalogue already has a game called “%1”.</source>
        <translation>Le catalogue a déjà un jeu nommé « %1 ».</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1 : %2.</translation>
    </message>
    <message>
        <source>%1 had the better dice, and made the better choices.</source>
        <translation>%1 a eu les meilleurs dés et a fait les meilleurs choix.</translation>
    </message>
    <message>
        <source>%1 had the better dice.</source>
        <translation>%1 a eu les meilleurs dés.</translation>
    </message>
    <message>
        <source>The dice were about even.</source>
        <translation>Les dés se valaient à peu près.</translation>
    </message>
    <message>
        <source>%1 made the better choices.</source>
        <translation>%1 a fait les meilleurs choix.</translation>
    </message>
    <message>
        <source>Nobody chose clearly better.</source>
        <translation>Personne n’a nettement mieux choisi.</translation>
    </message>
    <message>
        <source>The coach helped in this game.</source>
        <translation>Le coach a aidé dans cette partie.</translation>
    </message>
    <message>
        <source>%1 had lucky dice.</source>
        <translation>%1 a eu de la chance aux dés.</translation>
    </message>
    <message>
        <source>%1 had unlucky dice.</source>
        <translation>%1 n’a pas eu de chance aux dés.</translation>
    </message>
    <message>
        <source>%1 had ordinary dice.</source>
        <translation>%1 a eu des dés ordinaires.</translation>
    </message>
    <message>
        <source>The choices could hardly have been better.</source>
        <translation>On pouvait difficilement mieux choisir.</translation>
    </message>
    <message>
        <source>Better choices were worth %1.</source>
        <translation>De meilleurs choix valaient %1.</translation>
    </message>
    <message>
        <source>%1 had the coach’s help.</source>
        <translation>%1 a eu l’aide du coach.</translation>
    </message>
    <message>
        <source>less than 1 game in 100</source>
        <translation>moins de 1 partie sur 100</translation>
    </message>
    <message>
        <source>more than 99 games in 100</source>
        <translation>plus de 99 parties sur 100</translation>
    </message>
    <message>
        <source>less than 1 time in 100</source>
        <translation>moins de 1 fois sur 100</translation>
    </message>
    <message>
        <source>more than 99 times in 100</source>
        <translation>plus de 99 fois sur 100</translation>
    </message>
    <message>
        <source>Do that</source>
        <translation>Le faire</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in 100</source>
        <translation>
            <numerusform>%n partie sur 100</numerusform>
            <numerusform>%n parties sur 100</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) in 100</source>
        <translation>
            <numerusform>%n fois sur 100</numerusform>
            <numerusform>%n fois sur 100</numerusform>
        </translation>
    </message>
    <message>
        <source>In the ending, %1’s mistakes cost %2.</source>
        <translation>En fin de partie, les erreurs de %1 ont coûté %2.</translation>
    </message>
    <message>
        <source>Best dice: %1.</source>
        <translation>Meilleurs dés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Best choices: %1.</source>
        <translation>Meilleurs choix&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Ask for a hint, in Pig or Five Dice</source>
        <translation>Demander un indice, dans Cochon ou Cinq dés</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>Impossible d’écrire la sortie : %1.</translation>
    </message>
    <message>
        <source>%1 was not imported. %2</source>
        <translation>Impossible d’importer %1. %2</translation>
    </message>
    <message>
        <source>It is not clear which columns hold the names. Add the headings “First name” and “Last name”, or import it in the window.</source>
        <translation>On ne sait pas quelles colonnes contiennent les noms. Ajoute les en-têtes « Prénom » et « Nom », ou importe la liste dans la fenêtre.</translation>
    </message>
    <message>
        <source>None of its rows holds a name.</source>
        <translation>Aucune de ses lignes ne contient de nom.</translation>
    </message>
    <message>
        <source>Line %1 was skipped. %2</source>
        <translation>La ligne %1 a été ignorée. %2</translation>
    </message>
    <message>
        <source>The option --%1 needs a value.</source>
        <translation>L’option --%1 demande une valeur.</translation>
    </message>
    <message>
        <source>The number of threads</source>
        <translation>Le nombre de fils d’exécution</translation>
    </message>
    <message>
        <source>The report on a game in the catalogue</source>
        <translation>Le rapport sur un jeu du catalogue</translation>
    </message>
    <message>
        <source>The finished matches, oldest first</source>
        <translation>Les parties terminées, en commençant par la plus ancienne</translation>
    </message>
    <message>
        <source>Merges exported histories into this one</source>
        <translation>Fusionne des historiques exportés avec celui-ci</translation>
    </message>
    <message>
        <source>Adds the pupils of a class list</source>
        <translation>Ajoute les élèves d’une liste de classe</translation>
    </message>
    <message>
        <source>The exact odds of each total, as CSV</source>
        <translation>Les chances exactes de chaque total, en CSV</translation>
    </message>
    <message>
        <source>Rolls the dice that often and counts each total, as CSV</source>
        <translation>Lance les dés autant de fois et compte chaque total, en CSV</translation>
    </message>
    <message>
        <source>Parlour: play, then see the odds. Without a command it opens the window.</source>
        <translation>Parlour : joue, puis découvre les chances. Sans commande, la fenêtre s’ouvre.</translation>
    </message>
    <message>
        <source>Keep the database, backups, settings and logs there</source>
        <translation>Y garder la base de données, les sauvegardes, les réglages et les journaux</translation>
    </message>
    <message>
        <source>Get the same rolls every time</source>
        <translation>Obtenir les mêmes lancers à chaque fois</translation>
    </message>
    <message>
        <source>Use that language: %1</source>
        <translation>Utiliser cette langue : %1</translation>
    </message>
    <message>
        <source>Log more, and to standard error too</source>
        <translation>Journaliser davantage, et aussi sur la sortie d’erreur</translation>
    </message>
    <message>
        <source>Show this text</source>
        <translation>Afficher ce texte</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Afficher la version</translation>
    </message>
    <message>
        <source>Write this command as: %1</source>
        <translation>Écris cette commande ainsi : %1</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>La commande « %1 » n’existe pas.</translation>
    </message>
    <message>
        <source>See parlour --help.</source>
        <translation>Voir parlour --help.</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>L’option %1 n’existe pas.</translation>
    </message>
    <message>
        <source>The option --%1 needs a whole number, not “%2”.</source>
        <translation>L’option --%1 demande un nombre entier, et non « %2 ».</translation>
    </message>
    <message>
        <source>The language must be one of %1.</source>
        <translation>La langue doit être l’une de celles-ci : %1.</translation>
    </message>
    <message>
        <source>The option --%1 does not go with this command.</source>
        <translation>L’option --%1 ne va pas avec cette commande.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. See parlour --help for the commands.</source>
        <translation>Il n’y a pas d’écran pour ouvrir la fenêtre. Voir parlour --help pour les commandes.</translation>
    </message>
    <message>
        <source>The file %1 went missing, so this is a new store. The backups of the old one are in %2; open the window to restore one.</source>
        <translation>Le fichier %1 a disparu : ces données sont donc nouvelles. Les sauvegardes des anciennes sont dans %2 ; ouvre la fenêtre pour en restaurer une.</translation>
    </message>
    <message>
        <source>The format must be one of %1, not “%2”.</source>
        <translation>Le format doit être l’un de %1, pas « %2 ».</translation>
    </message>
    <message>
        <source>A workbook needs a file: add --output FILE.</source>
        <translation>Un classeur a besoin d’un fichier : ajoute --output FILE.</translation>
    </message>
    <message>
        <source>The players</source>
        <translation>Les joueurs</translation>
    </message>
    <message>
        <source>To name the encoding, add --encoding, as in --encoding windows-1250.</source>
        <translation>Pour indiquer l’encodage, ajoute --encoding, par exemple --encoding windows-1250.</translation>
    </message>
    <message>
        <source>It gave these names: %1.</source>
        <translation>Cela a donné ces noms : %1.</translation>
    </message>
    <message>
        <source>Each time counts as another pupil, unless you add --merge-repeats.</source>
        <translation>Chaque occurrence compte comme un autre élève, sauf si tu ajoutes --merge-repeats.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>« %1 » n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>The history has no finished match with the ID “%1”.</source>
        <translation>L’historique n’a aucune partie terminée avec l’ID « %1 ».</translation>
    </message>
    <message>
        <source>%1 has no coach, so its matches cannot be reviewed.</source>
        <translation>%1 n’a pas de coach : ses parties ne peuvent donc pas être analysées.</translation>
    </message>
    <message>
        <source>The chance of winning after each choice, as CSV</source>
        <translation>La chance de gagner après chaque choix, en CSV</translation>
    </message>
    <message>
        <source>Splits a finished match into luck and choices, as CSV</source>
        <translation>Sépare une partie terminée en chance et en choix, en CSV</translation>
    </message>
    <message>
        <source>There is no box “%1”. The boxes are %2.</source>
        <translation>Il n’y a pas de case «&#xa0;%1&#xa0;». Les cases sont %2.</translation>
    </message>
    <message>
        <source>The dice must be five digits from 1 to 6, such as 13356, not “%1”.</source>
        <translation>Les dés doivent être cinq chiffres de 1 à 6, comme 13356, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The options --dice and --rolls-left go together.</source>
        <translation>Les options --dice et --rolls-left vont ensemble.</translation>
    </message>
    <message>
        <source>Give either some dice or --file FILE.</source>
        <translation>Indique soit des dés, soit --file FICHIER.</translation>
    </message>
    <message>
        <source>To import the hidden rows too, add --hidden-rows.</source>
        <translation>Pour importer aussi les lignes masquées, ajoute --hidden-rows.</translation>
    </message>
    <message>
        <source>%1 has no coach for %2 seats, so this match cannot be reviewed.</source>
        <translation>%1 n’a pas de coach pour %2 places&#xa0;: cette partie ne peut donc pas être analysée.</translation>
    </message>
    <message>
        <source>Write a seat as TOTAL:UPPER:BOX,BOX..., with :fifty after it if five-alike holds 50, not as “%1”.</source>
        <translation>Écris une place sous la forme TOTAL:UPPER:BOX,BOX..., suivie de :fifty si five-alike contient 50, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A seat’s total</source>
        <translation>Le total d’une place</translation>
    </message>
    <message>
        <source>The option --%1 does not go with --seat.</source>
        <translation>L’option --%1 ne va pas avec --seat.</translation>
    </message>
    <message>
        <source>A seat alone has no chance of winning. Give a --seat for each player.</source>
        <translation>Une place seule n’a pas de chance de gagner. Donne un --seat par joueur.</translation>
    </message>
    <message>
        <source>Choices are valued by the chance of winning only in the ending: when neither of two seats has more than three boxes open, or none of more seats has more than one.</source>
        <translation>Les choix ne sont évalués par la chance de gagner qu’en fin de partie&#xa0;: quand aucune de deux places n’a plus de trois cases libres ou, avec plus de places, quand aucune n’en a plus d’une.</translation>
    </message>
    <message>
        <source>The chance of winning is known only once no seat has more than six boxes open.</source>
        <translation>La chance de gagner n’est connue que lorsqu’aucune place n’a plus de six cases libres.</translation>
    </message>
    <message>
        <source>The mean of the points still to come after each choice or, with a --seat for each player, the chance of winning, as CSV</source>
        <translation>La moyenne des points à venir après chaque choix ou, avec un --seat par joueur, la chance de gagner, en CSV</translation>
    </message>
    <message>
        <source>The questions of an experiment file and their answers, as CSV</source>
        <translation>Les questions d’un fichier d’expérience et leurs réponses, en CSV</translation>
    </message>
    <message>
        <source>Marks an answer to one of those questions and names its slip, as CSV</source>
        <translation>Corrige une réponse à l’une de ces questions et nomme son erreur, en CSV</translation>
    </message>
    <message>
        <source>There is no question %1: the file has %2.</source>
        <translation>Il n’y a pas de question %1&#xa0;: le fichier en a %2.</translation>
    </message>
    <message>
        <source>Only a question that asks “chance”, “expect” or “likelier” can be marked here.</source>
        <translation>Seule une question de type «&#xa0;chance&#xa0;», «&#xa0;expect&#xa0;» ou «&#xa0;likelier&#xa0;» peut être corrigée ici.</translation>
    </message>
</context>
<context>
    <name>Dice</name>
    <message>
        <source>Total: %1</source>
        <translation>Total : %1</translation>
    </message>
    <message>
        <source>%1 (dropped)</source>
        <translation>%1 (écarté)</translation>
    </message>
    <message>
        <source>%1 rolled %2: %3</source>
        <translation>%1 a lancé %2 : %3</translation>
    </message>
    <message>
        <source>no dice</source>
        <translation>aucun dé</translation>
    </message>
    <message>
        <source>Faces of a %1</source>
        <translation>Faces d’un %1</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Face</translation>
    </message>
    <message>
        <source>Totals of %1</source>
        <translation>Totaux de %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>1 roll in %1 gives a total of %2.</source>
        <translation>1 lancer sur %1 donne un total de %2.</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>To roll any dice and see their total</source>
        <translation>Lancer n’importe quels dés et voir leur total</translation>
    </message>
    <message>
        <source>%1 (rolled again)</source>
        <translation>%1 (relancé)</translation>
    </message>
    <message>
        <source>Choose dice with a button, or type them: d20 is one die with 20 sides, and 3d6+2 is three ordinary dice plus 2. 4d6kh3 keeps the highest three; kl keeps the lowest, and dh and dl drop dice. d{1,2,3,4,5,6,6} lists the faces of a loaded die. Multiply with *, divide with /, and use brackets, abs, min and max. d6! rolls on after a 6, d6r1 rolls 1s again, d6ro1 does so once, and 5d10&gt;=7 counts the dice of 7 or more. Each player’s dice are remembered.</source>
        <translation>Choisis des dés avec un bouton, ou écris-les&#xa0;: d20 est un dé à 20 faces, et 3d6+2 trois dés ordinaires plus 2. 4d6kh3 garde les trois plus hauts&#xa0;; kl garde les plus bas, dh et dl écartent des dés. d{1,2,3,4,5,6,6} énumère les faces d’un dé pipé. Multiplie avec *, divise avec /, et utilise des parenthèses, abs, min et max. «&#xa0;d6!&#xa0;» continue après un 6, d6r1 relance les 1, d6ro1 le fait une fois, et 5d10&gt;=7 compte les dés de 7 ou plus. Les dés de chaque joueur sont mémorisés.</translation>
    </message>
    <message>
        <source>Any dice, as often as you like</source>
        <translation>Tous les dés, à volonté</translation>
    </message>
</context>
<context>
    <name>EventFigures</name>
    <message>
        <source>seen %L1</source>
        <translation>vu&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Both: %1. Only A: %2. Only B: %3. Neither: %4.</source>
        <translation>Les deux&#xa0;: %1. Seulement A&#xa0;: %2. Seulement B&#xa0;: %3. Aucun&#xa0;: %4.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>Two-way table. %1</source>
        <translation>Tableau croisé. %1</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>non %1</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>En tout</translation>
    </message>
    <message>
        <source>Venn diagram. %1</source>
        <translation>Diagramme de Venn. %1</translation>
    </message>
    <message>
        <source>In all: %L1</source>
        <translation>En tout&#xa0;: %L1</translation>
    </message>
</context>
<context>
    <name>Faces</name>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marron</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquoise</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Olive</source>
        <translation>Olive</translation>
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
        <translation>Chat</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Ours</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Poisson</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Fleur</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Cœur</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lune</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Fusée</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Couronne</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Éclair</translation>
    </message>
</context>
<context>
    <name>Fairness</name>
    <message>
        <source>This looks like a fair card.</source>
        <translation>Cette carte semble équilibrée.</translation>
    </message>
    <message>
        <source>This looks like a fair die.</source>
        <translation>Ce dé semble équilibré.</translation>
    </message>
    <message>
        <source>These look like fair dice.</source>
        <translation>Ces dés semblent équilibrés.</translation>
    </message>
    <message>
        <source>This looks like pure chance.</source>
        <translation>On dirait du pur hasard.</translation>
    </message>
    <message>
        <source>Too few to tell.</source>
        <translation>Trop peu pour savoir.</translation>
    </message>
    <message>
        <source>There is nothing to test.</source>
        <translation>Il n’y a rien à tester.</translation>
    </message>
    <message>
        <source>This is a little unusual. Try some more.</source>
        <translation>C’est un peu inhabituel. Essaie encore.</translation>
    </message>
    <message>
        <source>This is surprising. It may not be fair.</source>
        <translation>C’est surprenant. C’est peut-être truqué.</translation>
    </message>
    <message>
        <source>Luck can hide almost anything in fewer than %1 tries.</source>
        <translation>En moins de %1 essais, le hasard peut presque tout cacher.</translation>
    </message>
    <message>
        <source>Check the tallies for a total that has no chance.</source>
        <translation>Cherche un total impossible dans les effectifs.</translation>
    </message>
    <message>
        <source>A fair card is at least this uneven in %1 of %2 tries.</source>
        <translation>Une carte équilibrée donne au moins cet écart dans %1 cas sur %2.</translation>
    </message>
    <message>
        <source>A fair die is at least this uneven in %1 of %2 tries.</source>
        <translation>Un dé équilibré donne au moins cet écart dans %1 cas sur %2.</translation>
    </message>
    <message>
        <source>Fair dice are at least this uneven in %1 of %2 tries.</source>
        <translation>Des dés équilibrés donnent au moins cet écart dans %1 cas sur %2.</translation>
    </message>
    <message>
        <source>Pure chance is at least this uneven in %1 of %2 tries.</source>
        <translation>Le pur hasard donne au moins cet écart dans %1 cas sur %2.</translation>
    </message>
    <message>
        <source>fewer than 1</source>
        <translation>moins de 1</translation>
    </message>
    <message>
        <source>This is surprising. It does not fit the stated odds well.</source>
        <translation>C’est surprenant. Cela correspond mal aux chances annoncées.</translation>
    </message>
    <message>
        <source>This is surprising. It may not be pure chance.</source>
        <translation>C’est surprenant. Ce n’est peut-être pas du pur hasard.</translation>
    </message>
    <message>
        <source>This die is loaded, and these rolls fit its odds.</source>
        <translation>Ce dé est pipé, et les lancers correspondent à ses chances.</translation>
    </message>
    <message>
        <source>Such a die strays at least this far from its odds in %1 of %2 tries.</source>
        <translation>Un tel dé donne au moins cet écart dans %1 cas sur %2.</translation>
    </message>
    <message>
        <source>These dice are loaded, and these rolls fit their odds.</source>
        <translation>Ces dés sont pipés, et les lancers correspondent à leurs chances.</translation>
    </message>
    <message>
        <source>Such dice stray at least this far from their odds in %1 of %2 tries.</source>
        <translation>De tels dés donnent au moins cet écart dans %1 cas sur %2.</translation>
    </message>
    <message>
        <source>What was seen fits the exact odds.</source>
        <translation>Ce qui a été vu correspond aux probabilités exactes.</translation>
    </message>
    <message>
        <source>Chance strays at least this far from the odds in %1 of %2 tries.</source>
        <translation>Le hasard s’écarte au moins autant dans %1 essais sur %2.</translation>
    </message>
    <message>
        <source>What was seen fits your guess. Other guesses may fit too.</source>
        <translation>Ce qui a été vu correspond à ton idée. D’autres peuvent convenir aussi.</translation>
    </message>
    <message>
        <source>What was seen does not fit your guess well.</source>
        <translation>Ce qui a été vu correspond mal à ton idée.</translation>
    </message>
    <message>
        <source>If you are right, chance strays at least this far in %1 of %2 tries.</source>
        <translation>Si tu as raison, le hasard s’écarte au moins autant dans %1 essais sur %2.</translation>
    </message>
    <message>
        <source>That cannot happen with these odds.</source>
        <translation>C’est impossible avec ces probabilités.</translation>
    </message>
    <message>
        <source>The result is always the same.</source>
        <translation>Le résultat est toujours le même.</translation>
    </message>
    <message>
        <source>Something has come up that your guess does not allow.</source>
        <translation>Il est sorti quelque chose que ton hypothèse ne permet pas.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>Fichiers %1 (*.%2)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>The file %1 could not be saved: %2.</source>
        <translation>Impossible d’enregistrer le fichier %1 : %2.</translation>
    </message>
    <message>
        <source>it would replace a database</source>
        <translation>il remplacerait une base de données</translation>
    </message>
    <message>
        <source>%1 already exists. Do you want to replace it?</source>
        <translation>%1 existe déjà. Veux-tu le remplacer ?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Parlour keeps daily, weekly and monthly backups. They still hold what was there when they were made, and Restore in the File menu brings one back.</source>
        <translation>Parlour garde des sauvegardes quotidiennes, hebdomadaires et mensuelles. Elles contiennent encore ce qui existait à leur création, et Restaurer, dans le menu Fichier, permet d’en récupérer une.</translation>
    </message>
</context>
<context>
    <name>FiveDice</name>
    <message>
        <source>Ones</source>
        <translation>As</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Deux</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Trois</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Quatre</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Cinq</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Six</translation>
    </message>
    <message>
        <source>Three alike</source>
        <translation>Brelan</translation>
    </message>
    <message>
        <source>Four alike</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full</translation>
    </message>
    <message>
        <source>Short run</source>
        <translation>Petite suite</translation>
    </message>
    <message>
        <source>Long run</source>
        <translation>Grande suite</translation>
    </message>
    <message>
        <source>Five alike</source>
        <translation>Cinq pareils</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>The box five-alike cannot hold 50 while it is open.</source>
        <translation>La case five-alike ne peut pas contenir 50 tant qu’elle est libre.</translation>
    </message>
    <message>
        <source>The upper boxes that are filled cannot add up to %1.</source>
        <translation>Les cases du haut déjà remplies ne peuvent pas totaliser %1.</translation>
    </message>
    <message>
        <source>The number of rolls left</source>
        <translation>Le nombre de lancers restants</translation>
    </message>
    <message>
        <source>%1 put %2 in %3, and won a bonus of %4!</source>
        <translation>%1 a marqué %2 dans «&#xa0;%3&#xa0;» et gagné un bonus de %4&#xa0;!</translation>
    </message>
    <message>
        <source>%1 put %2 in %3.</source>
        <translation>%1 a marqué %2 dans «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>%1’s expected score</source>
        <translation>Score attendu de %1</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 points</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation>Remplir %1</translation>
    </message>
    <message>
        <source>Keep none</source>
        <translation>Ne rien garder</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Garder %1</translation>
    </message>
    <message>
        <source>You have %1, and no roll left.</source>
        <translation>Tu as %1, et plus de lancer.</translation>
    </message>
    <message numerus="yes">
        <source>You have %1, and %n roll(s) left.</source>
        <translation>
            <numerusform>Tu as %1, et encore %n lancer.</numerusform>
            <numerusform>Tu as %1, et encore %n lancers.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open: %1.</source>
        <translation>Cases libres&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Towards the bonus: %1 of %2.</source>
        <translation>Vers le bonus&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Five alike holds 50.</source>
        <translation>«&#xa0;Cinq pareils&#xa0;» contient 50.</translation>
    </message>
    <message>
        <source>Turn %1: you put %2 in %3.</source>
        <translation>Tour %1&#xa0;: tu as mis %2 dans «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>Turn %1: you kept none of %2.</source>
        <translation>Tour %1&#xa0;: tu n’as rien gardé de %2.</translation>
    </message>
    <message>
        <source>Turn %1: of %2, you kept %3.</source>
        <translation>Tour %1&#xa0;: de %2, tu as gardé %3.</translation>
    </message>
    <message>
        <source>Perfect play nearly always beats %1.</source>
        <translation>Le jeu parfait dépasse presque toujours %1.</translation>
    </message>
    <message>
        <source>%1 beats about %2 in 100 perfect games.</source>
        <translation>%1 bat environ %2 parties parfaites sur 100.</translation>
    </message>
    <message>
        <source>Five Dice has no setup, but “%1” was given.</source>
        <translation>Cinq dés n’a pas de réglage, mais «&#xa0;%1&#xa0;» a été indiqué.</translation>
    </message>
    <message>
        <source>Rolls of all five</source>
        <translation>Lancers des cinq dés</translation>
    </message>
    <message>
        <source>Five Dice</source>
        <translation>Cinq dés</translation>
    </message>
    <message>
        <source>To fill the score card with the highest total</source>
        <translation>Remplir la feuille avec le plus haut total</translation>
    </message>
    <message>
        <source>This processor has the instructions %1, but not “%2”.</source>
        <translation>Ce processeur a les instructions %1, mais pas «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Keep or free a die, in Five Dice</source>
        <translation>Garder ou libérer un dé, dans Cinq dés</translation>
    </message>
    <message>
        <source>Move along the score card</source>
        <translation>Parcourir la feuille de score</translation>
    </message>
    <message>
        <source>Take back a box</source>
        <translation>Annuler une case</translation>
    </message>
    <message>
        <source>3 the same: add all</source>
        <translation>3 pareils&#xa0;: la somme</translation>
    </message>
    <message>
        <source>4 the same: add all</source>
        <translation>4 pareils&#xa0;: la somme</translation>
    </message>
    <message>
        <source>3 and a pair: 25</source>
        <translation>3 et une paire&#xa0;: 25</translation>
    </message>
    <message>
        <source>4 in a row: 30</source>
        <translation>4 de suite&#xa0;: 30</translation>
    </message>
    <message>
        <source>5 in a row: 40</source>
        <translation>5 de suite&#xa0;: 40</translation>
    </message>
    <message>
        <source>5 the same: 50</source>
        <translation>5 pareils&#xa0;: 50</translation>
    </message>
    <message>
        <source>Any dice: add all</source>
        <translation>Tout dé&#xa0;: la somme</translation>
    </message>
    <message>
        <source>Add the %1s</source>
        <translation>Somme des %1</translation>
    </message>
    <message>
        <source>The number of seats</source>
        <translation>Le nombre de places</translation>
    </message>
    <message>
        <source>These open boxes fit no order of play. The seats that have played in this round must come first, and have one box fewer than the others.</source>
        <translation>Ces cases libres ne correspondent à aucun ordre de jeu. Les places qui ont joué dans ce tour doivent venir en premier et avoir une case de moins que les autres.</translation>
    </message>
    <message>
        <source>Every box is filled, so there are no dice to roll.</source>
        <translation>Toutes les cases sont remplies, il n’y a donc pas de dés à lancer.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 dans «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>One to six players fill a card of 13 boxes each, and the highest total wins. On your turn, roll the five dice. Then, up to twice, keep any of them and roll the rest. End by filling one open box, with 0 if the dice do not fit it. Ones to Sixes score those faces, and 63 or more in them wins a bonus of 35. Three alike, Four alike and Chance score all five dice. A full house (three of one face and two of another) scores 25, a short run (four in a row) 30, a long run (five in a row) 40, and five alike 50. Five alike again wins 100 more if that box holds 50; once both that box and the upper box of their face are filled, they also count as a full house or a run. A box can be taken back until the next roll, unless it ends the game. Gentle collects its commonest face, Sharp gets the most out of each turn, and Perfect never chooses wrongly. Perfect and the coach play for the highest mean score until the ending, and then for the win. The ending is the last three rounds for two players, and the last round for more. A game with the coach’s advice is marked as helped.</source>
        <translation>De un à six joueurs remplissent chacun 13 cases, et le plus haut total gagne. À ton tour, lance les cinq dés. Puis, deux fois au plus, garde ceux que tu veux et relance les autres. Termine en remplissant une case libre, avec 0 si les dés ne conviennent pas. Les cases As à Six comptent ces faces, et 63 ou plus y rapportent un bonus de 35. Brelan, Carré et Chance comptent les cinq dés. Un full (trois d’une face et deux d’une autre) vaut 25, une petite suite (quatre qui se suivent) 30, une grande suite (cinq qui se suivent) 40 et cinq pareils 50. Cinq pareils de nouveau rapportent 100 de plus si cette case contient 50&#xa0;; quand cette case et la case du haut de leur face sont remplies, ils valent aussi comme full ou comme suite. Une case peut être annulée jusqu’au lancer suivant, sauf si elle termine la partie. Doux collectionne sa face la plus fréquente, Malin tire le maximum de chaque tour et Parfait ne se trompe jamais. Parfait et le coach visent la plus haute moyenne jusqu’à la fin de partie, puis la victoire. La fin de partie, ce sont les trois derniers tours à deux joueurs, et le dernier à plus. Une partie avec les conseils du coach est marquée comme aidée.</translation>
    </message>
    <message>
        <source>%1 needs %2 to tie</source>
        <translation>Il faut %2 à %1 pour égaliser</translation>
    </message>
    <message>
        <source>%1 needs %2 to win</source>
        <translation>Il faut %2 à %1 pour gagner</translation>
    </message>
    <message>
        <source>%1 needs %2 to take the lead</source>
        <translation>Il faut %2 à %1 pour mener</translation>
    </message>
    <message>
        <source>You need %1 to tie</source>
        <translation>Il te faut %1 pour égaliser</translation>
    </message>
    <message>
        <source>You need %1 to win</source>
        <translation>Il te faut %1 pour gagner</translation>
    </message>
    <message>
        <source>You need %1 to take the lead</source>
        <translation>Il te faut %1 pour mener</translation>
    </message>
    <message numerus="yes">
        <source>That is %n roll(s) in %1, and %2 more would tie.</source>
        <translation>
            <numerusform>Cela fait %n lancer sur %1, et %2 de plus pour égaliser.</numerusform>
            <numerusform>Cela fait %n lancers sur %1, et %2 de plus pour égaliser.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another roll loses nothing.</source>
        <translation>Tu ne perds rien à relancer.</translation>
    </message>
    <message>
        <source>You are going for five alike again, and %1 more.</source>
        <translation>Tu vises encore cinq pareils, et %1 de plus.</translation>
    </message>
    <message>
        <source>You are going for %1 in %2.</source>
        <translation>Tu vises %1 dans «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>You are going for %1 or more in %2.</source>
        <translation>Tu vises %1 ou plus dans «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Then one die must show %1 or more.</source>
        <translation>Il faut alors qu’un dé montre %1 ou plus.</translation>
    </message>
    <message>
        <source>Then two dice must make %1 or more.</source>
        <translation>Il faut alors que deux dés fassent %1 ou plus.</translation>
    </message>
    <message numerus="yes">
        <source>That is %n roll(s) in %1.</source>
        <translation>
            <numerusform>Cela fait %n lancer sur %1.</numerusform>
            <numerusform>Cela fait %n lancers sur %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>That makes your total %1, and wins the game.</source>
        <translation>Ton total passe à %1, et tu gagnes la partie.</translation>
    </message>
    <message>
        <source>That makes your total %1, and ties the game.</source>
        <translation>Ton total passe à %1, et c’est l’égalité.</translation>
    </message>
    <message>
        <source>Your top boxes then reach %1, which wins the bonus of %2.</source>
        <translation>Tes cases du haut atteignent alors %1, ce qui donne le bonus de %2.</translation>
    </message>
    <message>
        <source>These dice fit no open box.</source>
        <translation>Ces dés ne vont dans aucune case libre.</translation>
    </message>
    <message>
        <source>A zero costs least in %1: a whole turn of trying gets it %2.</source>
        <translation>Un zéro coûte le moins dans «&#xa0;%1&#xa0;»&#xa0;: en un tour entier, on l’obtient %2.</translation>
    </message>
    <message>
        <source>Take it while you have it: a whole turn of trying gets %1 %2.</source>
        <translation>Profites-en&#xa0;: en un tour entier, on obtient «&#xa0;%1&#xa0;» %2.</translation>
    </message>
    <message numerus="yes">
        <source>A zero costs least in %1: a whole turn of trying makes about %n point(s).</source>
        <translation>
            <numerusform>Un zéro coûte le moins dans «&#xa0;%1&#xa0;»&#xa0;: un tour entier y rapporte environ %n point.</numerusform>
            <numerusform>Un zéro coûte le moins dans «&#xa0;%1&#xa0;»&#xa0;: un tour entier y rapporte environ %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your chance of winning has gone, so this goes for points.</source>
        <translation>Ta chance de gagner s’est envolée, on joue donc pour les points.</translation>
    </message>
    <message>
        <source>This choice wins %1.</source>
        <translation>Ce choix gagne %1.</translation>
    </message>
    <message>
        <source>Roll all five dice again.</source>
        <translation>Relance les cinq dés.</translation>
    </message>
    <message>
        <source>Keep the lit die.</source>
        <translation>Garde le dé allumé.</translation>
    </message>
    <message>
        <source>Keep the two lit dice.</source>
        <translation>Garde les deux dés allumés.</translation>
    </message>
    <message>
        <source>Keep the three lit dice.</source>
        <translation>Garde les trois dés allumés.</translation>
    </message>
    <message>
        <source>Keep the four lit dice.</source>
        <translation>Garde les quatre dés allumés.</translation>
    </message>
    <message>
        <source>Put %1 in %2.</source>
        <translation>Mets %1 dans «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Put it there</source>
        <translation>Le mettre là</translation>
    </message>
    <message>
        <source>Roll them</source>
        <translation>Les relancer</translation>
    </message>
    <message>
        <source>Keep and roll</source>
        <translation>Garder et lancer</translation>
    </message>
    <message>
        <source>%1: %2 in %3, and the bonus</source>
        <translation>%1&#xa0;: %2 dans «&#xa0;%3&#xa0;», et le bonus</translation>
    </message>
    <message numerus="yes">
        <source>You are going for the %n point(s) that you need to win.</source>
        <translation>
            <numerusform>Tu vises le %n point qu’il te faut pour gagner.</numerusform>
            <numerusform>Tu vises les %n points qu’il te faut pour gagner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are going for the %n point(s) that you need to tie.</source>
        <translation>
            <numerusform>Tu vises le %n point qu’il te faut pour égaliser.</numerusform>
            <numerusform>Tu vises les %n points qu’il te faut pour égaliser.</numerusform>
        </translation>
    </message>
    <message>
        <source>To win, you need %1 in %2.</source>
        <translation>Pour gagner, il te faut %1 dans «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>To tie, you need %1 in %2.</source>
        <translation>Pour égaliser, il te faut %1 dans «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>That works %1.</source>
        <translation>Cela réussit %1.</translation>
    </message>
    <message>
        <source>With two rolls, that works %1.</source>
        <translation>Avec deux lancers, cela réussit %1.</translation>
    </message>
    <message>
        <source>It is your last open box.</source>
        <translation>C’est ta dernière case libre.</translation>
    </message>
    <message>
        <source>That is a good step towards the bonus: %1 of %2 so far.</source>
        <translation>C’est un bon pas vers le bonus&#xa0;: déjà %1 sur %2.</translation>
    </message>
    <message numerus="yes">
        <source>That is a good score for %1: a whole turn of trying makes about %n point(s).</source>
        <translation>
            <numerusform>C’est bien pour «&#xa0;%1&#xa0;»&#xa0;: un tour entier y rapporte environ %n point.</numerusform>
            <numerusform>C’est bien pour «&#xa0;%1&#xa0;»&#xa0;: un tour entier y rapporte environ %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save %1 for later: a whole turn makes about %2 points there, and these dice only %3.</source>
        <translation>Garde «&#xa0;%1&#xa0;» pour plus tard&#xa0;: un tour y rapporte environ %2 points, et ces dés seulement %3.</translation>
    </message>
    <message>
        <source>It is not much, but the next best box would be %1 in %2.</source>
        <translation>C’est peu, mais la meilleure autre case serait %1 dans «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>This choice is sure to win.</source>
        <translation>Ce choix gagne à coup sûr.</translation>
    </message>
    <message>
        <source>What would you keep?</source>
        <translation>Que garderais-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Which box would you fill?</source>
        <translation>Quelle case remplirais-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Keep some, roll the rest, and fill your card.</source>
        <translation>Garde des dés, relance et remplis ta feuille.</translation>
    </message>
</context>
<context>
    <name>FruitDice</name>
    <message>
        <source>A face</source>
        <translation>Une face</translation>
    </message>
    <message numerus="yes">
        <source>%1 came up %n time(s)</source>
        <translation>
            <numerusform>le %1 est sorti %n fois</numerusform>
            <numerusform>le %1 est sorti %n fois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n apple(s); %2</source>
        <translation>
            <numerusform>%1 et %n pomme ; %2</numerusform>
            <numerusform>%1 et %n pommes ; %2</numerusform>
        </translation>
    </message>
    <message>
        <source>You rolled %1: you win %2 points and an apple</source>
        <translation>Tu as fait %1 : tu gagnes %2 points et une pomme</translation>
    </message>
    <message>
        <source>You rolled %1: you win %2 points</source>
        <translation>Tu as fait %1 : tu gagnes %2 points</translation>
    </message>
    <message>
        <source>You rolled %1: you lose %2 points</source>
        <translation>Tu as fait %1 : tu perds %2 points</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 points</translation>
    </message>
    <message>
        <source>Fruit Dice has no setup, but “%1” was given.</source>
        <translation>Le Dé fruité n’a pas de réglage, mais « %1 » a été indiqué.</translation>
    </message>
    <message>
        <source>Points in ten rolls</source>
        <translation>Points en dix lancers</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>1 game in %1 ends on exactly %2 points.</source>
        <translation>1 partie sur %1 finit à exactement %2 points.</translation>
    </message>
    <message>
        <source>Single rolls</source>
        <translation>Lancers un à un</translation>
    </message>
    <message>
        <source>Fruit Dice</source>
        <translation>Dé fruité</translation>
    </message>
    <message>
        <source>To win the most points in ten rolls</source>
        <translation>Gagner le plus de points en dix lancers</translation>
    </message>
    <message>
        <source>One to six players take turns to roll a die, ten rolls each. A 6 wins 10 points, a 5 wins 10 points and an apple, a 2 or 4 wins 5 points, and a 1 or 3 loses 15. Most points wins, and equal leaders tie.</source>
        <translation>Un à six joueurs lancent un dé à tour de rôle, dix fois chacun. Un 6 rapporte 10 points, un 5 rapporte 10 points et une pomme, un 2 ou un 4 rapporte 5 points, et un 1 ou un 3 en fait perdre 15. Le meilleur total gagne ; s’il est partagé, il y a égalité.</translation>
    </message>
    <message>
        <source>Apples</source>
        <translation>Pommes</translation>
    </message>
    <message>
        <source>Ten rolls for points and apples</source>
        <translation>Dix lancers, des points, des pommes</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>%1 with %2</source>
        <translation>%1 avec %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>%1 with %2 (%3)</source>
        <translation>%1 avec %2 (%3)</translation>
    </message>
    <message>
        <source>“%1” is not a move in %2.</source>
        <translation>« %1 » n’est pas un coup du jeu %2.</translation>
    </message>
    <message>
        <source>There is no game “%1”. The games are %2.</source>
        <translation>Le jeu « %1 » n’existe pas. Les jeux sont %2.</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>%1 cannot sit in two seats. Choose different players.</source>
        <translation>%1 ne peut pas occuper deux places. Choisis des joueurs différents.</translation>
    </message>
    <message>
        <source>A seat is empty. Choose a player for it, or add one with the + button.</source>
        <translation>Une place est vide. Choisis un joueur, ou ajoutes-en un avec le bouton +.</translation>
    </message>
    <message>
        <source>The moves of this seat stop while it is still its turn.</source>
        <translation>Les coups de cette place s’arrêtent alors que c’est encore son tour.</translation>
    </message>
    <message>
        <source>Move %1 of this seat, “%2”, is not possible at that point.</source>
        <translation>Le coup %1 de cette place, « %2 », n’est pas possible à ce moment-là.</translation>
    </message>
    <message>
        <source>Move %1 of this seat comes after the end of the game.</source>
        <translation>Le coup %1 de cette place vient après la fin de la partie.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est finie.</translation>
    </message>
    <message>
        <source>A choice must be made first.</source>
        <translation>Il faut d’abord faire un choix.</translation>
    </message>
    <message>
        <source>This game comes from a newer version of Parlour.</source>
        <translation>Ce jeu vient d’une version plus récente de Parlour.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 finishes with %2.</source>
        <translation>%1 termine avec %2.</translation>
    </message>
    <message>
        <source>%1 wins with %2!</source>
        <translation>%1 gagne avec %2 !</translation>
    </message>
    <message>
        <source>It is a tie at %2: %1.</source>
        <translation>Égalité à %2 : %1.</translation>
    </message>
    <message>
        <source>Games won: %1.</source>
        <translation>Parties gagnées : %1.</translation>
    </message>
    <message>
        <source>A new record: %1!</source>
        <translation>Nouveau record : %1 !</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Apprenti</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Hasard</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>You have beaten %1, the top of the ladder!</source>
        <translation>Tu as battu %1, te voilà au sommet&#xa0;!</translation>
    </message>
    <message>
        <source>You have beaten %1 without help!</source>
        <translation>Tu as battu %1 sans aide&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Habits</name>
    <message>
        <source>After losing, you kept the same pick</source>
        <translation>Après une défaite, tu as gardé le même choix</translation>
    </message>
    <message>
        <source>After losing, you switched to what beat you</source>
        <translation>Après une défaite, tu as pris ce qui venait de te battre</translation>
    </message>
    <message>
        <source>After losing, you switched to what would have won</source>
        <translation>Après une défaite, tu as pris ce qui aurait gagné</translation>
    </message>
    <message>
        <source>After winning, you kept the same pick</source>
        <translation>Après une victoire, tu as gardé le même choix</translation>
    </message>
    <message>
        <source>After winning, you switched to what neither had picked</source>
        <translation>Après une victoire, tu as pris ce que personne n’avait choisi</translation>
    </message>
    <message>
        <source>After winning, you switched to what you had beaten</source>
        <translation>Après une victoire, tu as pris ce que tu avais battu</translation>
    </message>
    <message>
        <source>After a tie, you kept the same pick</source>
        <translation>Après une égalité, tu as gardé le même choix</translation>
    </message>
    <message>
        <source>After a tie, you switched to what would have won</source>
        <translation>Après une égalité, tu as pris ce qui aurait gagné</translation>
    </message>
    <message>
        <source>After a tie, you switched to what would have lost</source>
        <translation>Après une égalité, tu as pris ce qui aurait perdu</translation>
    </message>
    <message>
        <source>You kept the same pick</source>
        <translation>Tu as gardé le même choix</translation>
    </message>
    <message>
        <source>You went round from rock to paper to scissors</source>
        <translation>Tu as suivi l’ordre pierre, feuille, ciseaux</translation>
    </message>
    <message>
        <source>You went round from scissors to paper to rock</source>
        <translation>Tu as suivi l’ordre ciseaux, feuille, pierre</translation>
    </message>
    <message>
        <source>You copied the computer’s last pick</source>
        <translation>Tu as copié le dernier choix de l’ordinateur</translation>
    </message>
    <message>
        <source>You picked what beats the computer’s last pick</source>
        <translation>Tu as choisi ce qui bat le dernier choix de l’ordinateur</translation>
    </message>
    <message>
        <source>You picked what loses to the computer’s last pick</source>
        <translation>Tu as choisi ce qui perd contre le dernier choix de l’ordinateur</translation>
    </message>
    <message>
        <source>You picked %1</source>
        <translation>Tu as choisi %1</translation>
    </message>
    <message>
        <source>After %1, you picked %2</source>
        <translation>Après %1, tu as choisi %2</translation>
    </message>
    <message>
        <source>The Learner has found no habit in your picks.</source>
        <translation>L’Apprenti n’a trouvé aucune habitude dans tes choix.</translation>
    </message>
    <message>
        <source>%1 %2 times out of %3.</source>
        <translation>%1 %2 fois sur %3.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Every finished match is here. Filter the list, choose a match to replay it, and export what you see. Import your pupils’ histories, then open the class view to set them beside the exact odds.</source>
        <translation>Toutes les parties terminées sont ici. Filtre la liste, choisis une partie pour la revoir et exporte ce que tu vois. Importe les historiques de tes élèves, puis ouvre la vue de classe pour les comparer aux chances exactes.</translation>
    </message>
    <message>
        <source>Rules and guide</source>
        <translation>Règles et guide</translation>
    </message>
    <message>
        <source>Play, then see the odds</source>
        <translation>Joue, puis découvre les chances</translation>
    </message>
    <message>
        <source>Every move is saved at once, so you can stop at any time. Beside each table, the bars show what has been seen and the lines what should happen in the long run. Hide the odds to predict first. Then play, or simulate a million tries, and watch the Trend close in on the exact value. The verdict says how often luck alone is that uneven; it is a hint, never proof.</source>
        <translation>Chaque coup est enregistré aussitôt : tu peux t’arrêter quand tu veux. À côté de chaque table, les barres montrent ce qui a été observé et les traits ce qui devrait arriver à la longue. Masque les chances pour prédire d’abord. Puis joue, ou simule un million d’essais, et regarde la Tendance s’approcher de la valeur exacte. Le verdict dit à quelle fréquence le hasard seul donne un tel écart ; c’est un indice, jamais une preuve.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>About Parlour</source>
        <translation>À propos de Parlour</translation>
    </message>
    <message>
        <source>An offline games table for families and classrooms. Its translations are machine-made.</source>
        <translation>Une table de jeux hors ligne pour les familles et les classes. Ses traductions sont automatiques.</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>Dossier des données</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>SQLite is in the public domain. The Learner’s table of what people do comes from data by Brockbank and Vul (2024), released under CC0.</source>
        <translation>SQLite est dans le domaine public. La table des habitudes humaines de l’Apprenti vient des données de Brockbank et Vul (2024), publiées sous CC0.</translation>
    </message>
    <message>
        <source>Make the main move</source>
        <translation>Jouer le coup principal</translation>
    </message>
    <message>
        <source>Start a rematch</source>
        <translation>Lancer une revanche</translation>
    </message>
    <message>
        <source>Set up a new game</source>
        <translation>Préparer une nouvelle partie</translation>
    </message>
    <message>
        <source>Move to the next control</source>
        <translation>Passer à l’élément suivant</translation>
    </message>
    <message>
        <source>Show or hide the odds</source>
        <translation>Afficher ou masquer les chances</translation>
    </message>
    <message>
        <source>Enter or leave full screen</source>
        <translation>Activer ou quitter le plein écran</translation>
    </message>
    <message>
        <source>Paste a class list</source>
        <translation>Coller une liste de classe</translation>
    </message>
    <message>
        <source>Delete the selected matches</source>
        <translation>Supprimer les parties sélectionnées</translation>
    </message>
    <message>
        <source>Open the rules and the guide</source>
        <translation>Ouvrir les règles et le guide</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Add a player by their full name, or import, paste or drop a class list. Select a player to edit their names, make a gamer tag from their name and a number, or delete them. Select several to move them to a class, to merge two who are one, or to delete them. Once there are classes, each list can be narrowed to one.</source>
        <translation>Ajoute un joueur par son nom complet, ou importe, colle ou dépose une liste de classe. Sélectionne un joueur pour modifier ses noms, créer un pseudo à partir de son nom et d’un nombre, ou le supprimer. Sélectionnes-en plusieurs pour les mettre dans une classe, en fusionner deux qui ne font qu’un, ou les supprimer. Dès qu’il y a des classes, chaque liste peut être limitée à l’une d’elles.</translation>
    </message>
    <message>
        <source>Go to the history</source>
        <translation>Aller à l’historique</translation>
    </message>
    <message>
        <source>Turn the sound off or on</source>
        <translation>Couper ou remettre le son</translation>
    </message>
    <message>
        <source>Each player’s page has their records and form, and shows whether their choices are improving.</source>
        <translation>La page de chaque joueur montre ses records et sa forme, et si ses choix s’améliorent.</translation>
    </message>
    <message>
        <source>Point at a bar for its figures, and press More for everything else.</source>
        <translation>Pointe une barre pour voir ses chiffres, et appuie sur « Plus » pour tout le reste.</translation>
    </message>
    <message>
        <source>Review shows how much of a game of Pig or Five Dice was luck.</source>
        <translation>« Analyse » montre la part de chance dans une partie de Cochon ou de Cinq dés.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Rules and guide</source>
        <translation>&amp;Règles et guide</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Touches</translation>
    </message>
    <message>
        <source>&amp;About Parlour</source>
        <translation>À &amp;propos de Parlour</translation>
    </message>
    <message>
        <source>Choose a ready lesson or build a new one, and hand it out to a folder that your pupils can reach. Each opens the file, picks their name, answers, plays and hands in. Results, Answers and Markbook fill as their files arrive; without computers, type in tallies and count hands. Reveal shows the exact odds and the right answers, and Print gives worksheets and their key.</source>
        <translation>Choisis une leçon prête ou crées-en une, et distribue-la dans un dossier accessible aux élèves. Chacun ouvre le fichier, choisit son nom, répond, joue et rend son travail. «&#xa0;Résultats&#xa0;», «&#xa0;Réponses&#xa0;» et «&#xa0;Carnet de notes&#xa0;» se remplissent à l’arrivée des fichiers&#xa0;; sans ordinateurs, saisis les effectifs et compte les mains levées. «&#xa0;Révéler&#xa0;» montre les chances exactes et les bonnes réponses, et «&#xa0;Imprimer&#xa0;» donne des fiches d’activité et leur corrigé.</translation>
    </message>
    <message>
        <source>Choose a game to read its report. Under Manage, add games and managers of your own and submit scores. A download is only counted: nothing is fetched or charged. A built-in game’s best score comes from the history.</source>
        <translation>Choisis un jeu pour lire son rapport. Sous «&#xa0;Gérer&#xa0;», ajoute tes propres jeux et responsables et soumets des scores. Un téléchargement est seulement compté&#xa0;: rien n’est téléchargé ni facturé. Le meilleur score d’un jeu intégré vient de l’historique.</translation>
    </message>
    <message>
        <source>Go to Home</source>
        <translation>Aller à l’accueil</translation>
    </message>
    <message>
        <source>Go to the first game; the other digits go to the tabs after it</source>
        <translation>Aller au premier jeu&#xa0;; les autres chiffres mènent aux onglets suivants</translation>
    </message>
    <message>
        <source>Type your name or tick your face, and the tables seat you. Choose any game, or press a robot to challenge it: a win without the coach’s help gives it a tick. Today’s five are puzzles at your own level, and some come from mistakes in your own games. In this month’s table, Luck is your games with lucky dice minus those with unlucky dice.</source>
        <translation>Écris ton nom ou coche ton avatar, et tu as ta place aux tables. Choisis un jeu, ou appuie sur un robot pour le défier&#xa0;: si tu gagnes sans l’aide du coach, il est coché. «&#xa0;Les cinq du jour&#xa0;» sont des énigmes à ton niveau, et certaines viennent d’erreurs faites dans tes parties. Dans le tableau du mois, «&#xa0;Chance&#xa0;» est le nombre de tes parties avec de la chance aux dés, moins celles avec de la malchance.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>=== GAME HISTORY ===</source>
        <translation>=== HISTORIQUE DES PARTIES ===</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>These games have no puzzles.</source>
        <translation>Ces jeux n’ont pas d’énigmes.</translation>
    </message>
    <message>
        <source>What would you do?</source>
        <translation>Que ferais-tu&#xa0;?</translation>
    </message>
    <message>
        <source>What are the chances?</source>
        <translation>Quelles sont les chances&#xa0;?</translation>
    </message>
    <message>
        <source>No game has more than %1 seats. Untick somebody first.</source>
        <translation>Aucun jeu n’a plus de %1 places. Décoche d’abord quelqu’un.</translation>
    </message>
    <message>
        <source>The more there is of a colour, the likelier it is to come up.</source>
        <translation>Plus il y a d’une couleur, plus elle a de chances de sortir.</translation>
    </message>
    <message>
        <source>Several players have that name. Choose from the list, or type more of it.</source>
        <translation>Plusieurs joueurs ont ce nom. Choisis dans la liste, ou écris-en un peu plus.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>There is no heading, so “Smith, Bob” is read as last name, then first name.</source>
        <translation>Sans en-tête, « Martin, Léo » est lu comme le nom, puis le prénom.</translation>
    </message>
    <message>
        <source>There is no heading, so column %1 is read as the whole name.</source>
        <translation>Sans en-tête, la colonne %1 est lue comme le nom complet.</translation>
    </message>
    <message>
        <source>There is no heading, so first names are taken to come before last names.</source>
        <translation>Sans en-tête, les prénoms sont supposés venir avant les noms.</translation>
    </message>
    <message>
        <source>A class list can have at most %1 players and 10 MB.</source>
        <translation>Une liste de classe est limitée à %1 joueurs et 10 Mo.</translation>
    </message>
    <message>
        <source>This is a history file, not a class list. Import it as a history.</source>
        <translation>C’est un fichier d’historique, pas une liste de classe. Importe-le comme historique.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Il est vide.</translation>
    </message>
    <message>
        <source>It is not UTF-8, so it was read as %1. Check the accents.</source>
        <translation>Il n’est pas en UTF-8 et a donc été lu en %1. Vérifie les accents.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1 : %2</translation>
    </message>
    <message>
        <source>A row can have at most 64 KB. Is a quotation mark left open?</source>
        <translation>Une ligne est limitée à 64 Ko. Un guillemet est-il resté ouvert ?</translation>
    </message>
    <message>
        <source>A quotation mark is opened and never closed.</source>
        <translation>Un guillemet est ouvert mais jamais fermé.</translation>
    </message>
    <message>
        <source>The column %1 holds “%2”, where it needs %3.</source>
        <translation>La colonne %1 contient « %2 », alors qu’il faut %3.</translation>
    </message>
    <message>
        <source>a UUID</source>
        <translation>un UUID</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un nombre entier</translation>
    </message>
    <message>
        <source>“win”, “loss”, “tie” or nothing</source>
        <translation>« win », « loss », « tie » ou rien</translation>
    </message>
    <message>
        <source>The outcome is given as “%1”, but the moves make it “%2”. Is a seat missing?</source>
        <translation>L’issue indiquée est « %1 », mais les coups donnent « %2 ». Manque-t-il une place ?</translation>
    </message>
    <message>
        <source>The score is given as %1, but the moves make it %2.</source>
        <translation>Le score indiqué est %1, mais les coups donnent %2.</translation>
    </message>
    <message>
        <source>A history file can have at most 2 GB.</source>
        <translation>Un fichier d’historique est limité à 2 Go.</translation>
    </message>
    <message>
        <source>The column %1 is missing.</source>
        <translation>Il manque la colonne %1.</translation>
    </message>
    <message>
        <source>a time with the year first, such as 2026-03-01T09:30:00Z</source>
        <translation>une date et une heure avec l’année en premier, comme 2026-03-01T09:30:00Z</translation>
    </message>
    <message>
        <source>Seat %1 of this match is missing.</source>
        <translation>Il manque la place %1 de cette partie.</translation>
    </message>
    <message>
        <source>Its game, setup or time differs from line %1 of the same match.</source>
        <translation>Son jeu, son réglage ou son heure diffère de la ligne %1 de la même partie.</translation>
    </message>
    <message>
        <source>Seat %1 is taken twice, or is not a seat of this game.</source>
        <translation>La place %1 est prise deux fois, ou n’existe pas dans ce jeu.</translation>
    </message>
    <message>
        <source>The moves number %1, where this game has %2.</source>
        <translation>Le nombre de coups est %1, alors que ce jeu en a %2.</translation>
    </message>
    <message>
        <source>Matches: %1 new, %2 known.</source>
        <translation>Parties nouvelles : %1, connues : %2.</translation>
    </message>
    <message>
        <source>It cannot be opened: %1.</source>
        <translation>Impossible de l’ouvrir : %1.</translation>
    </message>
    <message>
        <source>It is a folder. Choose the files in it.</source>
        <translation>C’est un dossier. Choisis les fichiers qu’il contient.</translation>
    </message>
    <message>
        <source>It has no name.</source>
        <translation>Il n’y a pas de nom.</translation>
    </message>
    <message>
        <source>It is a title or a heading.</source>
        <translation>C’est un titre ou un en-tête.</translation>
    </message>
    <message>
        <source>It does not look like a pupil.</source>
        <translation>Cela ne ressemble pas à un élève.</translation>
    </message>
    <message>
        <source>Players: %1 new, %2 known. Rows skipped: %3.</source>
        <translation>Joueurs nouveaux : %1, connus : %2. Lignes ignorées : %3.</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>une image</translation>
    </message>
    <message>
        <source>a formatted document, such as a PDF or a web page</source>
        <translation>un document mis en forme, comme un PDF ou une page web</translation>
    </message>
    <message>
        <source>This is a database, not plain text. To use a backup, choose Restore in the File menu.</source>
        <translation>C’est une base de données, pas du texte brut. Pour utiliser une sauvegarde, choisis Restaurer dans le menu Fichier.</translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>Impossible de le lire.</translation>
    </message>
    <message>
        <source>a file of another kind</source>
        <translation>un fichier d’un autre type</translation>
    </message>
    <message>
        <source>There is no heading, so the names in capitals are read as last names.</source>
        <translation>Il n’y a pas d’en-tête : les noms en majuscules sont donc lus comme noms de famille.</translation>
    </message>
    <message>
        <source>It has email addresses, but no names.</source>
        <translation>Le fichier contient des adresses e-mail, mais aucun nom.</translation>
    </message>
    <message>
        <source>This is %1. Save or export it as CSV, .xlsx or .ods, or copy the names and paste them.</source>
        <translation>C’est %1. Enregistre ou exporte son contenu en CSV, .xlsx ou .ods, ou copie les noms et colle-les.</translation>
    </message>
    <message>
        <source>a document, an archive, or a workbook that is old, damaged or protected by a password</source>
        <translation>un document, une archive, ou un classeur ancien, endommagé ou protégé par un mot de passe</translation>
    </message>
    <message>
        <source>This is not a history file: it has no match_id heading. Export the history from Parlour as a workbook or as CSV.</source>
        <translation>Ce n’est pas un fichier d’historique : il n’a pas l’en-tête match_id. Exporte l’historique depuis Parlour en classeur ou en CSV.</translation>
    </message>
    <message>
        <source>It is not ticked.</source>
        <translation>Elle n’est pas cochée.</translation>
    </message>
    <message>
        <source>It repeats line %1.</source>
        <translation>Elle répète la ligne %1.</translation>
    </message>
    <message>
        <source>In the list more than once: %1.</source>
        <translation>Plusieurs fois dans la liste : %1.</translation>
    </message>
    <message>
        <source>Its letters are in an encoding that cannot be told for sure. Choose the encoding, or save it again as “CSV UTF-8”.</source>
        <translation>L’encodage de ses lettres ne peut pas être reconnu avec certitude. Choisis-le, ou réenregistre le fichier en « CSV UTF-8 ».</translation>
    </message>
    <message>
        <source>Some of its letters are not in the encoding %1.</source>
        <translation>Certaines de ses lettres ne sont pas dans l’encodage %1.</translation>
    </message>
    <message>
        <source>There is no encoding “%1”. Names such as windows-1250 or macintosh work.</source>
        <translation>Il n’y a pas d’encodage « %1 ». Des noms comme windows-1250 ou macintosh conviennent.</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>colonne %1</translation>
    </message>
    <message>
        <source>Hidden rows were left out: %1.</source>
        <translation>Des lignes masquées ont été laissées de côté&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The pupils have only one name each, and these columns of text were not used: %1.</source>
        <translation>Les élèves n’ont qu’un seul nom chacun, et ces colonnes de texte n’ont pas été utilisées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Column %1 is headed %2 too, and was not used.</source>
        <translation>La colonne %1 s’intitule aussi %2, et n’a pas été utilisée.</translation>
    </message>
    <message>
        <source>The column %1 is read as the first name.</source>
        <translation>La colonne %1 est lue comme le prénom.</translation>
    </message>
    <message>
        <source>The column %1 is read as the last name.</source>
        <translation>La colonne %1 est lue comme le nom de famille.</translation>
    </message>
    <message>
        <source>The column %1 is read as the whole name.</source>
        <translation>La colonne %1 est lue comme le nom complet.</translation>
    </message>
    <message>
        <source>It is hidden.</source>
        <translation>Elle est masquée.</translation>
    </message>
    <message>
        <source>It belongs to the row above.</source>
        <translation>Elle fait partie de la ligne du dessus.</translation>
    </message>
    <message>
        <source>The moves of one seat can fill at most 64 KB.</source>
        <translation>Les coups d’une place peuvent occuper au plus 64 Ko.</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation>%1 doit être un nombre entier de %2 à %3.</translation>
    </message>
    <message>
        <source>%1 can have at most %2 characters.</source>
        <translation>%1 peut avoir au plus %2 caractères.</translation>
    </message>
    <message>
        <source>%1 cannot hold control characters, such as tabs or line breaks.</source>
        <translation>%1 ne peut pas contenir de caractères de contrôle, comme des tabulations ou des sauts de ligne.</translation>
    </message>
    <message>
        <source>%1 cannot be empty.</source>
        <translation>%1 ne peut pas être vide.</translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>The setup must be an experiment’s ID and its title, not “%1”.</source>
        <translation>Le réglage doit être l’identifiant d’une expérience et son titre, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The title</source>
        <translation>Le titre</translation>
    </message>
    <message>
        <source>Open this experiment’s file in the Lab to see its odds.</source>
        <translation>Ouvre le fichier de cette expérience dans le Labo pour voir ses probabilités.</translation>
    </message>
    <message>
        <source>1 try in %1 gives %2.</source>
        <translation>1 essai sur %1 donne %2.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Résultat&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 drew %2</source>
        <translation>%1 a tiré %2</translation>
    </message>
    <message>
        <source>never</source>
        <translation>jamais</translation>
    </message>
    <message>
        <source>The labels of this trial fill more than 60 KB, which is the limit. It can still be simulated.</source>
        <translation>Les noms de cet essai dépassent 60 Ko, ce qui est la limite. Il peut toujours être simulé.</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Labo</translation>
    </message>
    <message>
        <source>To try out coins, dice, spinners and bags</source>
        <translation>Essayer des pièces, des dés, des roues et des sacs</translation>
    </message>
    <message>
        <source>It has no outcomes.</source>
        <translation>Elle n’a aucune issue.</translation>
    </message>
    <message>
        <source>The number of outcomes</source>
        <translation>Le nombre d’issues</translation>
    </message>
    <message>
        <source>The number of draws</source>
        <translation>Le nombre de tirages</translation>
    </message>
    <message>
        <source>A label</source>
        <translation>Un nom</translation>
    </message>
    <message>
        <source>The label “%1” is there twice.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» figure deux fois.</translation>
    </message>
    <message>
        <source>The weight of “%1”</source>
        <translation>Le poids de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The colour of “%1” must be written like #f7c531.</source>
        <translation>La couleur de «&#xa0;%1&#xa0;» doit s’écrire comme #f7c531.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number, so it needs a value for what is recorded.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier et a donc besoin d’une valeur pour ce qui est noté.</translation>
    </message>
    <message>
        <source>It has more draws than counters.</source>
        <translation>Elle a plus de tirages que de jetons.</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>La question</translation>
    </message>
    <message>
        <source>The number of steps</source>
        <translation>Le nombre d’étapes</translation>
    </message>
    <message>
        <source>The number of draws in all</source>
        <translation>Le nombre total de tirages</translation>
    </message>
    <message>
        <source>What is recorded needs a label to look for, under “of”.</source>
        <translation>Ce qui est noté demande un nom à chercher, sous «&#xa0;of&#xa0;».</translation>
    </message>
    <message>
        <source>No outcome has the label “%1”, which is to be looked for.</source>
        <translation>Aucune issue ne porte le nom cherché, «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The draws can come in more than 10^15 orders, which is the limit. Record something else, or draw less often.</source>
        <translation>Les tirages ont plus de 10^15 ordres possibles, ce qui est la limite. Note autre chose, ou tire moins souvent.</translation>
    </message>
    <message>
        <source>The stake</source>
        <translation>La mise</translation>
    </message>
    <message>
        <source>A prize</source>
        <translation>Un gain</translation>
    </message>
    <message>
        <source>A part in braces, { }, must stand where there is %1.</source>
        <translation>Il faut une partie entre accolades, { }, là où se trouve %1.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Il manque «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” must be text in quotation marks.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un texte entre guillemets.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre entier.</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>«&#xa0;%1&#xa0;» doit être true ou false.</translation>
    </message>
    <message>
        <source>“%1” must be a list in square brackets.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste entre crochets.</translation>
    </message>
    <message>
        <source>“%1” must be one of %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être l’un de %2.</translation>
    </message>
    <message>
        <source>The mystery does not fit its outcomes. The file has been changed.</source>
        <translation>Le mystère ne correspond pas à ses issues. Le fichier a été modifié.</translation>
    </message>
    <message>
        <source>This is not an experiment file, or it has a mistake in line %1. Look for a missing or extra comma, bracket or quotation mark.</source>
        <translation>Ce n’est pas un fichier d’expérience, ou il a une erreur à la ligne %1. Cherche une virgule, un crochet ou un guillemet en trop ou en moins.</translation>
    </message>
    <message>
        <source>A number in it is too large.</source>
        <translation>Il contient un nombre trop grand.</translation>
    </message>
    <message>
        <source>An experiment file can have at most 1 MB.</source>
        <translation>Un fichier d’expérience peut faire au plus 1 Mo.</translation>
    </message>
    <message>
        <source>This is not an experiment file: it has no “parlour” version.</source>
        <translation>Ce n’est pas un fichier d’expérience&#xa0;: il manque la version «&#xa0;parlour&#xa0;».</translation>
    </message>
    <message>
        <source>This experiment is from a newer version of Parlour: its format is %1, and this one reads %2.</source>
        <translation>Cette expérience vient d’une version plus récente de Parlour&#xa0;: son format est %1, et celle-ci lit le %2.</translation>
    </message>
    <message>
        <source>The version</source>
        <translation>La version</translation>
    </message>
    <message>
        <source>the result is %1</source>
        <translation>le résultat est %1</translation>
    </message>
    <message>
        <source>the result is %1 or less</source>
        <translation>le résultat est %1 ou moins</translation>
    </message>
    <message>
        <source>the result is %1 or more</source>
        <translation>le résultat est %1 ou plus</translation>
    </message>
    <message>
        <source>the result is even</source>
        <translation>le résultat est pair</translation>
    </message>
    <message>
        <source>all are different</source>
        <translation>tous sont différents</translation>
    </message>
    <message>
        <source>all are the same</source>
        <translation>tous sont pareils</translation>
    </message>
    <message>
        <source>at least one is %1</source>
        <translation>au moins un est %1</translation>
    </message>
    <message>
        <source>not (%1)</source>
        <translation>non (%1)</translation>
    </message>
    <message>
        <source>The chance that %1</source>
        <translation>La probabilité de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The chance that %1 and %2</source>
        <translation>La probabilité de «&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>The chance that %1 or %2</source>
        <translation>La probabilité de «&#xa0;%1&#xa0;» ou «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>The chance that %1, given that %2</source>
        <translation>La probabilité de «&#xa0;%1&#xa0;», sachant «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>What is given can never happen.</source>
        <translation>La condition ne peut jamais se produire.</translation>
    </message>
    <message>
        <source>Seen: %1 of %2 (%3).</source>
        <translation>Vu&#xa0;: %1 sur %2 (%3).</translation>
    </message>
    <message>
        <source>A and B are independent: %1 × %2 = %3, and both together have just that chance.</source>
        <translation>A et B sont indépendants&#xa0;: %1 × %2 = %3, et c’est bien la probabilité des deux ensemble.</translation>
    </message>
    <message>
        <source>A and B are not independent: %1 × %2 = %3, but both together have %4.</source>
        <translation>A et B ne sont pas indépendants&#xa0;: %1 × %2 = %3, mais les deux ensemble ont %4.</translation>
    </message>
    <message>
        <source>This is a mystery: its odds stay hidden until it is revealed.</source>
        <translation>C’est un mystère&#xa0;: ses probabilités restent cachées jusqu’à ce qu’il soit révélé.</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rouge</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleu</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>jaune</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>as</translation>
    </message>
    <message>
        <source>Two counters from a bag</source>
        <translation>Deux jetons d’un sac</translation>
    </message>
    <message>
        <source>Is one of each likelier than two the same?</source>
        <translation>Un de chaque est-il plus probable que deux pareils&#xa0;?</translation>
    </message>
    <message>
        <source>Two coins</source>
        <translation>Deux pièces</translation>
    </message>
    <message>
        <source>Are no heads, one head and two heads equally likely?</source>
        <translation>Zéro, une et deux fois face sont-ils aussi probables&#xa0;?</translation>
    </message>
    <message>
        <source>heads</source>
        <translation>face</translation>
    </message>
    <message>
        <source>tails</source>
        <translation>pile</translation>
    </message>
    <message>
        <source>An unequal spinner</source>
        <translation>Une roue inégale</translation>
    </message>
    <message>
        <source>There are three colours. Is each a third?</source>
        <translation>Il y a trois couleurs. Chacune a-t-elle un tiers&#xa0;?</translation>
    </message>
    <message>
        <source>The difference of two dice</source>
        <translation>La différence de deux dés</translation>
    </message>
    <message>
        <source>Which difference comes up most?</source>
        <translation>Quelle différence sort le plus&#xa0;?</translation>
    </message>
    <message>
        <source>The product of two dice</source>
        <translation>Le produit de deux dés</translation>
    </message>
    <message>
        <source>Is an even product as likely as an odd one?</source>
        <translation>Un produit pair est-il aussi probable qu’un impair&#xa0;?</translation>
    </message>
    <message>
        <source>A six in four rolls</source>
        <translation>Un six en quatre lancers</translation>
    </message>
    <message>
        <source>Would you bet on at least one six?</source>
        <translation>Parierais-tu sur au moins un six&#xa0;?</translation>
    </message>
    <message>
        <source>Rolls until a six</source>
        <translation>Lancers jusqu’au six</translation>
    </message>
    <message>
        <source>On which roll is the first six likeliest?</source>
        <translation>À quel lancer le premier six est-il le plus probable&#xa0;?</translation>
    </message>
    <message>
        <source>Shared birthdays</source>
        <translation>Anniversaires communs</translation>
    </message>
    <message>
        <source>Will 30 pupils have 30 different birthdays?</source>
        <translation>30 élèves auront-ils 30 anniversaires différents&#xa0;?</translation>
    </message>
    <message>
        <source>Aces in a hand</source>
        <translation>Des as dans une main</translation>
    </message>
    <message>
        <source>How many aces are there in 13 cards from 52?</source>
        <translation>Combien d’as y a-t-il dans 13 cartes sur 52&#xa0;?</translation>
    </message>
    <message>
        <source>other</source>
        <translation>reste</translation>
    </message>
    <message>
        <source>A fairground game</source>
        <translation>Un jeu de foire</translation>
    </message>
    <message>
        <source>Pay 2, and win 3, 6 or 20 for one, two or three sixes. Is it worth playing?</source>
        <translation>Paie 2, et gagne 3, 6 ou 20 pour un, deux ou trois six. Cela vaut-il la peine&#xa0;?</translation>
    </message>
    <message>
        <source>A mystery bag</source>
        <translation>Un sac mystère</translation>
    </message>
    <message>
        <source>There are ten counters. How many of each colour?</source>
        <translation>Il y a dix jetons. Combien de chaque couleur&#xa0;?</translation>
    </message>
    <message>
        <source>A mystery die</source>
        <translation>Un dé mystère</translation>
    </message>
    <message>
        <source>Is it loaded, and if so, how?</source>
        <translation>Est-il pipé, et si oui, comment&#xa0;?</translation>
    </message>
    <message>
        <source>What came up, in order</source>
        <translation>Ce qui est sorti, dans l’ordre</translation>
    </message>
    <message>
        <source>How many were “%1”</source>
        <translation>Combien de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>How many different ones</source>
        <translation>Combien de différents</translation>
    </message>
    <message>
        <source>The numbers added up</source>
        <translation>Les nombres additionnés</translation>
    </message>
    <message>
        <source>The numbers multiplied</source>
        <translation>Les nombres multipliés</translation>
    </message>
    <message>
        <source>The highest number</source>
        <translation>Le plus grand nombre</translation>
    </message>
    <message>
        <source>The highest less the lowest</source>
        <translation>Le plus grand moins le plus petit</translation>
    </message>
    <message>
        <source>How many tries until “%1”</source>
        <translation>Combien d’essais jusqu’à «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>This needs an experiment whose results span at most %1.</source>
        <translation>Il faut pour cela une expérience dont les résultats couvrent au plus %1.</translation>
    </message>
    <message>
        <source>the rows that were clicked</source>
        <translation>les lignes cliquées</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>Ton idée</translation>
    </message>
    <message>
        <source>That is not the word.</source>
        <translation>Ce n’est pas le bon mot.</translation>
    </message>
    <message>
        <source>It is damaged, or was not saved as UTF-8 text.</source>
        <translation>Il est endommagé ou n’a pas été enregistré en texte UTF-8.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Révéler</translation>
    </message>
    <message>
        <source>The teacher’s word</source>
        <translation>Le mot de l’enseignant</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Expérience</translation>
    </message>
    <message>
        <source>A guess can be made for at most %1 outcomes.</source>
        <translation>On peut deviner pour %1 issues au plus.</translation>
    </message>
    <message>
        <source>How many of each?</source>
        <translation>Combien de chaque&#xa0;?</translation>
    </message>
    <message>
        <source>Choose an experiment and press Draw. Predict hides the exact odds until you compare your guess with them. Under More, the tree, the two-way table and the Venn diagram show the chance of the events that you pick below them, click in them or build. New starts your own experiment, whose steps can depend on each other. Change alters one, gives it prizes, or makes it a mystery; File saves it for others. In a mystery, draw, guess what is inside, see how well that fits, and then reveal it. What you draw by hand is kept in the history, and simulations are not.</source>
        <translation>Choisis une expérience et appuie sur Tirer. Prédire cache les probabilités exactes jusqu’à ce que tu les compares à ton idée. Sous Plus, l’arbre, le tableau croisé et le diagramme de Venn montrent la probabilité des événements que tu choisis en dessous, que tu y cliques ou que tu construis. Créer commence ta propre expérience, dont les étapes peuvent dépendre les unes des autres. Modifier permet d’en changer une, de lui donner des gains ou d’en faire un mystère&#xa0;; Fichier l’enregistre pour d’autres. Dans un mystère, tire, devine le contenu, regarde si cela correspond, puis révèle-le. Ce que tu tires à la main reste dans l’historique, pas les simulations.</translation>
    </message>
    <message>
        <source>none is %1</source>
        <translation>aucun n’est %1</translation>
    </message>
    <message>
        <source>exactly one is %1</source>
        <translation>exactement un est %1</translation>
    </message>
    <message>
        <source>exactly %2 are %1</source>
        <translation>exactement %2 sont %1</translation>
    </message>
    <message>
        <source>at least %2 are %1</source>
        <translation>au moins %2 sont %1</translation>
    </message>
    <message>
        <source>from %3 to %2 are %1</source>
        <translation>de %3 à %2 sont %1</translation>
    </message>
    <message>
        <source>at most one is %1</source>
        <translation>au plus un est %1</translation>
    </message>
    <message>
        <source>at most %2 are %1</source>
        <translation>au plus %2 sont %1</translation>
    </message>
    <message>
        <source>the result is from %1 to %2</source>
        <translation>le résultat est entre %1 et %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>There is no draw %1: a trial has %2.</source>
        <translation>Il n’y a pas de tirage %1&#xa0;: un essai en a %2.</translation>
    </message>
    <message>
        <source>No outcome of draw %1 has the label or tag “%2”.</source>
        <translation>Aucune issue du tirage %1 n’a le nom ou l’étiquette «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>An event can be at most %1 deep.</source>
        <translation>Un événement peut avoir au plus %1 niveaux.</translation>
    </message>
    <message>
        <source>An event’s name</source>
        <translation>Le nom d’un événement</translation>
    </message>
    <message>
        <source>No outcome has the label or tag “%1”.</source>
        <translation>Aucune issue n’a le nom ou l’étiquette «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It asks about a number, but the results are not numbers.</source>
        <translation>Il porte sur un nombre, mais les résultats ne sont pas des nombres.</translation>
    </message>
    <message>
        <source>“from” is more than “to”.</source>
        <translation>«&#xa0;from&#xa0;» est plus grand que «&#xa0;to&#xa0;».</translation>
    </message>
    <message>
        <source>“and” and “or” need at least one event to join.</source>
        <translation>«&#xa0;and&#xa0;» et «&#xa0;or&#xa0;» demandent au moins un événement.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 est %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 n’est pas %2</translation>
    </message>
    <message>
        <source>An event needs just one of “draw”, “count”, “from” and “to”, “even”, “all”, “not”, “and” and “or”.</source>
        <translation>Un événement demande un seul parmi «&#xa0;draw&#xa0;», «&#xa0;count&#xa0;», «&#xa0;from&#xa0;» et «&#xa0;to&#xa0;», «&#xa0;even&#xa0;», «&#xa0;all&#xa0;», «&#xa0;not&#xa0;», «&#xa0;and&#xa0;» et «&#xa0;or&#xa0;».</translation>
    </message>
    <message>
        <source>draw %1</source>
        <translation>le tirage %1</translation>
    </message>
    <message>
        <source>“%1” can have at most %2 tags.</source>
        <translation>«&#xa0;%1&#xa0;» peut avoir au plus %2 étiquettes.</translation>
    </message>
    <message>
        <source>A tag of “%1”</source>
        <translation>Une étiquette de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The first step cannot have “after”, since no step comes before it.</source>
        <translation>La première étape ne peut pas avoir «&#xa0;after&#xa0;», car aucune ne la précède.</translation>
    </message>
    <message>
        <source>“after” has no outcomes for “%1”.</source>
        <translation>«&#xa0;after&#xa0;» n’a pas d’issues pour «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“after” has a list for “%1”, which the step before cannot give.</source>
        <translation>«&#xa0;after&#xa0;» a une liste pour «&#xa0;%1&#xa0;», que l’étape précédente ne peut pas donner.</translation>
    </message>
    <message>
        <source>“after” must have one list for each label of the step before, in order.</source>
        <translation>«&#xa0;after&#xa0;» doit avoir, dans l’ordre, une liste par nom de l’étape précédente.</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Son nom</translation>
    </message>
    <message>
        <source>After “%1”</source>
        <translation>Après «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The number of events</source>
        <translation>Le nombre d’événements</translation>
    </message>
    <message>
        <source>The number of questions</source>
        <translation>Le nombre de questions</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>Événement %1</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Question %1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Étape %1</translation>
    </message>
    <message>
        <source>“%1” needs version 2 of the format, so “parlour” must be 2.</source>
        <translation>«&#xa0;%1&#xa0;» demande la version 2 du format, donc «&#xa0;parlour&#xa0;» doit valoir 2.</translation>
    </message>
    <message>
        <source>“after” must give a list of outcomes for each label, in braces, { }.</source>
        <translation>«&#xa0;after&#xa0;» doit donner, entre accolades, { }, une liste d’issues pour chaque nom.</translation>
    </message>
    <message>
        <source>“after” stands in place of “outcomes”, so a step cannot have both.</source>
        <translation>«&#xa0;after&#xa0;» remplace «&#xa0;outcomes&#xa0;», donc une étape ne peut pas avoir les deux.</translation>
    </message>
    <message>
        <source>Late for school</source>
        <translation>En retard à l’école</translation>
    </message>
    <message>
        <source>The bus is late more often in the rain. How often is it late?</source>
        <translation>Le bus est plus souvent en retard sous la pluie. À quelle fréquence l’est-il&#xa0;?</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Bus</source>
        <translation>Bus</translation>
    </message>
    <message>
        <source>rain</source>
        <translation>pluvieux</translation>
    </message>
    <message>
        <source>dry</source>
        <translation>sec</translation>
    </message>
    <message>
        <source>late</source>
        <translation>en retard</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>à l’heure</translation>
    </message>
    <message>
        <source>A medical test</source>
        <translation>Un test médical</translation>
    </message>
    <message>
        <source>The test is positive. How likely is it that the patient is ill?</source>
        <translation>Le test est positif. Quelle est la probabilité que le patient soit malade&#xa0;?</translation>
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
        <translation>malade</translation>
    </message>
    <message>
        <source>well</source>
        <translation>sain</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>positif</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>négatif</translation>
    </message>
    <message>
        <source>Pick a bag</source>
        <translation>Choisis un sac</translation>
    </message>
    <message>
        <source>The counter is red. Which bag did it come from?</source>
        <translation>Le jeton est rouge. De quel sac vient-il&#xa0;?</translation>
    </message>
    <message>
        <source>Bag</source>
        <translation>Sac</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Jeton</translation>
    </message>
    <message>
        <source>Two cards</source>
        <translation>Deux cartes</translation>
    </message>
    <message>
        <source>Two cards are dealt. How likely is it that both are hearts?</source>
        <translation>On tire deux cartes. Quelle est la probabilité d’avoir deux cœurs&#xa0;?</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>cœur</translation>
    </message>
    <message>
        <source>Three doors</source>
        <translation>Trois portes</translation>
    </message>
    <message>
        <source>One door hides a car. You pick a door, and the host shows a goat behind another. Stay or switch?</source>
        <translation>Une porte cache une voiture. Tu en choisis une, et l’animateur montre une chèvre derrière une autre. Garder ou changer&#xa0;?</translation>
    </message>
    <message>
        <source>Your first pick</source>
        <translation>Ton premier choix</translation>
    </message>
    <message>
        <source>car</source>
        <translation>voiture</translation>
    </message>
    <message>
        <source>goat</source>
        <translation>chèvre</translation>
    </message>
    <message>
        <source>Runs in coin flips</source>
        <translation>Séries à pile ou face</translation>
    </message>
    <message>
        <source>In 100 flips, how long is the longest run of one side?</source>
        <translation>En 100 lancers, quelle est la plus longue série d’un même côté&#xa0;?</translation>
    </message>
    <message>
        <source>Counters, coins and spinners</source>
        <translation>Jetons, pièces et roues</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>One thing depends on another</source>
        <translation>Une chose dépend d’une autre</translation>
    </message>
    <message>
        <source>Cards and coincidences</source>
        <translation>Cartes et coïncidences</translation>
    </message>
    <message>
        <source>Mysteries</source>
        <translation>Mystères</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Les tiennes</translation>
    </message>
    <message>
        <source>The longest run</source>
        <translation>La plus longue série</translation>
    </message>
    <message>
        <source>A row can have at most %1 draws.</source>
        <translation>Une suite peut avoir au plus %1 tirages.</translation>
    </message>
    <message>
        <source>There are only %1 outcomes, so “%2” is one letter too many.</source>
        <translation>Il n’y a que %1 issues, donc «&#xa0;%2&#xa0;» est une lettre de trop.</translation>
    </message>
    <message>
        <source>A count</source>
        <translation>Un effectif</translation>
    </message>
    <message>
        <source>At least one outcome needs a share.</source>
        <translation>Au moins une issue doit avoir une part.</translation>
    </message>
    <message>
        <source>The chances make %1, which is %2 too much.</source>
        <translation>Les probabilités font %1, soit %2 de trop.</translation>
    </message>
    <message>
        <source>The chances make %1, so %2 is missing.</source>
        <translation>Les probabilités font %1, il manque donc %2.</translation>
    </message>
    <message>
        <source>“%1” is not a share. Type a count, or a chance such as 1/4, 0.25 or 25%.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une part. Saisis un nombre, ou une probabilité comme 1/4, 0,25 ou 25 %.</translation>
    </message>
    <message>
        <source>“%1” is a count among chances. Type them all as counts, or all as chances.</source>
        <translation>«&#xa0;%1&#xa0;» est un effectif parmi des probabilités. Saisis tout en effectifs, ou tout en probabilités.</translation>
    </message>
    <message>
        <source>These chances are finer than the limit of 1 in %1.</source>
        <translation>Ces probabilités sont plus fines que la limite de 1 sur %1.</translation>
    </message>
    <message>
        <source>My experiment</source>
        <translation>Mon expérience</translation>
    </message>
    <message>
        <source>win</source>
        <translation>gagné</translation>
    </message>
    <message>
        <source>lose</source>
        <translation>perdu</translation>
    </message>
    <message>
        <source>A spinner</source>
        <translation>Une roue</translation>
    </message>
    <message>
        <source>Counters from a bag</source>
        <translation>Jetons dans un sac</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>valet</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>roi</translation>
    </message>
    <message>
        <source>spade</source>
        <translation>pique</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>carreau</translation>
    </message>
    <message>
        <source>club</source>
        <translation>trèfle</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>black</source>
        <translation>noir</translation>
    </message>
    <message>
        <source>Counters that stay out must be typed as counts, and not as chances.</source>
        <translation>Les jetons sans remise doivent être saisis en effectifs, pas en probabilités.</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>non %1</translation>
    </message>
    <message>
        <source>Tick at least one result.</source>
        <translation>Coche au moins un résultat.</translation>
    </message>
    <message>
        <source>The number</source>
        <translation>Le nombre</translation>
    </message>
    <message>
        <source>%1, after %2</source>
        <translation>%1, après %2</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>Gains</translation>
    </message>
    <message>
        <source>It costs</source>
        <translation>Cela coûte</translation>
    </message>
    <message>
        <source>Each result wins</source>
        <translation>Chaque résultat rapporte</translation>
    </message>
    <message>
        <source>The number of parts in all the events</source>
        <translation>Le nombre de parties de tous les événements</translation>
    </message>
    <message>
        <source>The verdict</source>
        <translation>Le coup gagnant</translation>
    </message>
    <message>
        <source>stay wins</source>
        <translation>garder</translation>
    </message>
    <message>
        <source>switch wins</source>
        <translation>changer</translation>
    </message>
    <message>
        <source>A step that depends on the one before can have at most %1 shares to type.</source>
        <translation>Une étape qui dépend de la précédente peut avoir au plus %1 parts à saisir.</translation>
    </message>
    <message>
        <source>This tree has too many branches to read.</source>
        <translation>Cet arbre a trop de branches pour être lu.</translation>
    </message>
    <message>
        <source>Spinners, bags and mysteries</source>
        <translation>Roues, sacs et mystères</translation>
    </message>
    <message>
        <source>What came up</source>
        <translation>Ce qui est sorti</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>It is not a hand-in, or is only half written.</source>
        <translation>Ce n’est pas un travail rendu, ou il n’est qu’à moitié écrit.</translation>
    </message>
    <message>
        <source>Its pupil is not in this lesson.</source>
        <translation>Son élève ne fait pas partie de cette leçon.</translation>
    </message>
    <message>
        <source>Its prediction is not a result of the lesson.</source>
        <translation>Sa prédiction n’est pas un résultat de la leçon.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read: %2.</source>
        <translation>Impossible de lire le dossier %1 : %2.</translation>
    </message>
    <message>
        <source>A lesson’s file can have at most 64 MB.</source>
        <translation>Le fichier d’une leçon ne peut pas dépasser 64 Mo.</translation>
    </message>
    <message>
        <source>This file belongs to a lesson. Open it in the Lessons tab.</source>
        <translation>Ce fichier appartient à une leçon. Ouvre-le dans l’onglet Leçons.</translation>
    </message>
    <message>
        <source>Give the lesson a question.</source>
        <translation>Donne une question à la leçon.</translation>
    </message>
    <message>
        <source>A lesson can have at most %1 pupils.</source>
        <translation>Une leçon peut avoir au plus %1 élèves.</translation>
    </message>
    <message>
        <source>Its IDs have been changed.</source>
        <translation>Ses identifiants ont été modifiés.</translation>
    </message>
    <message>
        <source>Its trials are not those of the lesson. The file has been changed.</source>
        <translation>Ses essais ne sont pas ceux de la leçon. Le fichier a été modifié.</translation>
    </message>
    <message>
        <source>It is only half written, or has been damaged.</source>
        <translation>Il n’est qu’à moitié écrit, ou il est endommagé.</translation>
    </message>
    <message>
        <source>It is from a newer version of Parlour.</source>
        <translation>Il provient d’une version plus récente de Parlour.</translation>
    </message>
    <message>
        <source>“%1” must be a date and time.</source>
        <translation>« %1 » doit être une date et une heure.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>« %1 »</translation>
    </message>
    <message>
        <source>%1 is not a result of this lesson.</source>
        <translation>%1 n’est pas un résultat de cette leçon.</translation>
    </message>
    <message>
        <source>Every result is as likely as any other: each has a chance of %2, or %3.</source>
        <translation>Tous les résultats sont aussi probables : chacun a une chance de %2, soit %3.</translation>
    </message>
    <message>
        <source>%1 is the likeliest, with a chance of %2, or %3.</source>
        <translation>%1 est le plus probable, avec une chance de %2, soit %3.</translation>
    </message>
    <message>
        <source>%1 are the likeliest, each with a chance of %2, or %3.</source>
        <translation>%1 sont les plus probables, chacun avec une chance de %2, soit %3.</translation>
    </message>
    <message>
        <source>We got that in %1 of our %2 tries, which is %3.</source>
        <translation>Nous l’avons obtenu dans %1 de nos %2 essais, soit %3.</translation>
    </message>
    <message>
        <source>Right predictions: %1 of %2.</source>
        <translation>Prédictions justes : %1 sur %2.</translation>
    </message>
    <message>
        <source>In the long run, one game gains %1 on average.</source>
        <translation>À la longue, une partie rapporte %1 en moyenne.</translation>
    </message>
    <message>
        <source>A prediction cannot be changed after the first trial.</source>
        <translation>Une prédiction ne peut plus être changée après le premier essai.</translation>
    </message>
    <message>
        <source>The printer would not take the page. Save it as PDF instead.</source>
        <translation>L’imprimante n’a pas accepté la page. Enregistre-la plutôt en PDF.</translation>
    </message>
    <message>
        <source>This pupil has been deleted on this computer.</source>
        <translation>Cet élève a été supprimé sur cet ordinateur.</translation>
    </message>
    <message>
        <source>The folders in %1 hold more than %2 files, so not all of them are looked at.</source>
        <translation>Les dossiers de %1 contiennent plus de %2 fichiers&#xa0;; ils ne sont donc pas tous examinés.</translation>
    </message>
    <message>
        <source>This is handed-in work for a lesson that this computer does not have. Open the file whose name starts with the class: there a pupil can work on the lesson, and its teacher can take it back.</source>
        <translation>C’est un travail rendu pour une leçon que cet ordinateur n’a pas. Ouvre le fichier dont le nom commence par la classe&#xa0;: un élève peut y faire la leçon, et son professeur peut la récupérer.</translation>
    </message>
    <message>
        <source>Pupils could not play this. %1</source>
        <translation>Les élèves ne pourraient pas y jouer. %1</translation>
    </message>
    <message>
        <source>Only a computer that has the class, and has lost its lesson, can take it back.</source>
        <translation>Seul un ordinateur qui a la classe et qui a perdu sa leçon peut la récupérer.</translation>
    </message>
    <message>
        <source>That hand-in is no longer here.</source>
        <translation>Ce travail rendu n’est plus là.</translation>
    </message>
    <message>
        <source>These add up to %1, but the lesson asks for %2. Correct them, or press OK again to keep them.</source>
        <translation>Le total fait %1, mais la leçon en demande %2. Corrige-les, ou appuie de nouveau sur OK pour les garder.</translation>
    </message>
    <message>
        <source>Its trials are here already, with another player, another lesson or other moves.</source>
        <translation>Ses essais sont déjà là, avec un autre joueur, une autre leçon ou d’autres coups.</translation>
    </message>
    <message>
        <source>The folder %1 has no hand-ins. To import histories or a class list, choose the files in it.</source>
        <translation>Le dossier %1 ne contient aucun travail rendu. Pour importer des historiques ou une liste de classe, choisis les fichiers qu’il contient.</translation>
    </message>
    <message>
        <source>Its answers are not to this lesson’s questions. The file has been changed.</source>
        <translation>Ses réponses ne correspondent pas aux questions de cette leçon. Le fichier a été modifié.</translation>
    </message>
    <message>
        <source>Its questions have been changed.</source>
        <translation>Ses questions ont été modifiées.</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>répondu</translation>
    </message>
    <message>
        <source>all right</source>
        <translation>tout juste</translation>
    </message>
    <message>
        <source>other mistakes</source>
        <translation>autres erreurs</translation>
    </message>
    <message>
        <source>not finished</source>
        <translation>pas terminé</translation>
    </message>
    <message>
        <source>right</source>
        <translation>juste</translation>
    </message>
    <message>
        <source>others</source>
        <translation>autres</translation>
    </message>
    <message>
        <source>Pupil %1</source>
        <translation>Élève %1</translation>
    </message>
    <message>
        <source>chances with “given”</source>
        <translation>probabilités conditionnelles</translation>
    </message>
    <message>
        <source>finding a chance</source>
        <translation>calculer une probabilité</translation>
    </message>
    <message>
        <source>expected numbers</source>
        <translation>effectifs attendus</translation>
    </message>
    <message>
        <source>comparing chances</source>
        <translation>comparer des probabilités</translation>
    </message>
    <message>
        <source>tree diagrams</source>
        <translation>arbres de probabilités</translation>
    </message>
    <message>
        <source>two-way tables</source>
        <translation>tableaux croisés</translation>
    </message>
    <message>
        <source>Venn diagrams</source>
        <translation>diagrammes de Venn</translation>
    </message>
    <message>
        <source>estimating from trials</source>
        <translation>estimer à partir d’essais</translation>
    </message>
    <message>
        <source>choices in games</source>
        <translation>choix dans les jeux</translation>
    </message>
    <message>
        <source>ideas about chance</source>
        <translation>idées sur le hasard</translation>
    </message>
    <message>
        <source>explaining</source>
        <translation>expliquer</translation>
    </message>
    <message>
        <source>A number of hands</source>
        <translation>Un nombre de mains levées</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>sans réponse</translation>
    </message>
    <message>
        <source>partly right</source>
        <translation>en partie juste</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>faux</translation>
    </message>
    <message>
        <source>to tick</source>
        <translation>à corriger</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>A die needs at least 1 side.</source>
        <translation>Un dé doit avoir au moins 1 face.</translation>
    </message>
    <message>
        <source>The number of dice</source>
        <translation>Le nombre de dés</translation>
    </message>
    <message>
        <source>The dice %1 cannot show these faces.</source>
        <translation>Les dés %1 ne peuvent pas montrer ces faces.</translation>
    </message>
    <message>
        <source>Dice can be written with at most %1 characters.</source>
        <translation>Les dés s’écrivent avec au plus %1 caractères.</translation>
    </message>
    <message>
        <source>Faces and numbers must be within ±%1.</source>
        <translation>Les faces et les nombres doivent rester dans ±%1.</translation>
    </message>
    <message>
        <source>Dice such as 2d6, or a number, must come here.</source>
        <translation>Il faut ici des dés, comme 2d6, ou un nombre.</translation>
    </message>
    <message>
        <source>At most %1 dice can be rolled.</source>
        <translation>On peut lancer au plus %1 dés.</translation>
    </message>
    <message>
        <source>The number of sides must follow the d, as in d6.</source>
        <translation>Le nombre de faces doit suivre le d, comme dans d6.</translation>
    </message>
    <message>
        <source>A die can have at most %1 sides.</source>
        <translation>Un dé peut avoir au plus %1 faces.</translation>
    </message>
    <message>
        <source>A face must come here, as in d{1,2,2}.</source>
        <translation>Il faut ici une face, comme dans d{1,2,2}.</translation>
    </message>
    <message>
        <source>A comma or } must come here.</source>
        <translation>Il faut ici une virgule ou }.</translation>
    </message>
    <message>
        <source>This keeps or drops more dice than the %1 rolled.</source>
        <translation>Cela garde ou écarte plus de dés qu’il n’y en a (%1).</translation>
    </message>
    <message>
        <source>Character %1: %2</source>
        <translation>Caractère %1 : %2</translation>
    </message>
    <message>
        <source>This roll takes more than %1 throws, which is the limit. It can still be simulated.</source>
        <translation>Ce lancer demande plus de %1 jets, ce qui est la limite. Il peut toujours être simulé.</translation>
    </message>
    <message>
        <source>Only + or -, * or / can come next.</source>
        <translation>Seul + ou -, * ou / peut suivre.</translation>
    </message>
    <message>
        <source>Every value on the way to the total must be within ±10^15.</source>
        <translation>Chaque valeur menant au total doit rester dans ±10^15.</translation>
    </message>
    <message>
        <source>Dice can only be divided by a whole number above 0.</source>
        <translation>Les dés ne peuvent être divisés que par un entier supérieur à 0.</translation>
    </message>
    <message>
        <source>Brackets can be at most %1 deep.</source>
        <translation>Les parenthèses peuvent avoir au plus %1 niveaux.</translation>
    </message>
    <message>
        <source>A ( must come here.</source>
        <translation>Il faut ici une (.</translation>
    </message>
    <message>
        <source>A ) must come here.</source>
        <translation>Il faut ici une ).</translation>
    </message>
    <message>
        <source>A test cannot follow ! directly, since dice rollers disagree on what that means.</source>
        <translation>Un test ne peut pas suivre directement «&#xa0;!&#xa0;», car les lanceurs de dés ne s’accordent pas sur son sens.</translation>
    </message>
    <message>
        <source>A number must come here, as in 4d6=6 or d6r1.</source>
        <translation>Il faut ici un nombre, comme dans 4d6=6 ou d6r1.</translation>
    </message>
    <message>
        <source>This rolls every face again, so it would never end.</source>
        <translation>Cela relance toutes les faces et ne finirait donc jamais.</translation>
    </message>
    <message>
        <source>Only plain dice and numbers, added or subtracted, can stand here.</source>
        <translation>Seuls des dés simples et des nombres, ajoutés ou soustraits, peuvent figurer ici.</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>1 game in %1 is a tie.</source>
        <translation>1 partie sur %1 finit à égalité.</translation>
    </message>
    <message>
        <source>1 game in %1 is won by exactly %2.</source>
        <translation>1 partie sur %1 est gagnée avec un écart d’exactement %2.</translation>
    </message>
    <message>
        <source>A count</source>
        <translation>Un effectif</translation>
    </message>
    <message>
        <source>“%1” is not a total with its count, such as 7:12.</source>
        <translation>« %1 » n’est pas un total suivi de son effectif, comme 7:12.</translation>
    </message>
    <message>
        <source>Counts needed: %1, in the order of the chart. Typed so far: %2. Pairs such as 7:12 work too.</source>
        <translation>Effectifs attendus : %1, dans l’ordre du graphique. Déjà saisis : %2. Les paires comme 7:12 marchent aussi.</translation>
    </message>
    <message>
        <source>The number of trials</source>
        <translation>Le nombre d’essais</translation>
    </message>
    <message>
        <source>The totals of %1 span more than %2, which is the limit for a simulation.</source>
        <translation>L’étendue des totaux de %1 dépasse %2, la limite pour une simulation.</translation>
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
        <translation>Les probabilités exactes de %1 dépassent la limite de %2 étapes de calcul, environ deux secondes. On peut toujours essayer et simuler.</translation>
    </message>
    <message>
        <source>That ending comes %1 times in 100.</source>
        <translation>Cette fin arrive %1 fois sur 100.</translation>
    </message>
    <message>
        <source>The table has only the first %1 of the %2 results.</source>
        <translation>Le tableau ne montre que les %1 premiers des %2 résultats.</translation>
    </message>
    <message>
        <source>%1 out of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 chances sur %2</translation>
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
        <translation>%1 : observé %2, exact %3</translation>
    </message>
    <message>
        <source>Bar chart. %1</source>
        <translation>Diagramme en barres. %1</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exact</translation>
    </message>
    <message>
        <source>%1, in groups</source>
        <translation>%1, par groupes</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>Play or simulate, and watch how often the chosen result comes up as the tries grow.</source>
        <translation>Joue ou simule, et regarde la fréquence du résultat choisi au fil des essais.</translation>
    </message>
    <message>
        <source>Seen: %1</source>
        <translation>Observé : %1</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>How often so far</source>
        <translation>Fréquence jusqu’ici</translation>
    </message>
    <message>
        <source>%1 of the %2 outcomes give %3.</source>
        <translation>Issues qui donnent %3 : %1 sur %2.</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou plus</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 ou moins</translation>
    </message>
    <message>
        <source>The chance of %1 is %2.</source>
        <translation>Les chances d’obtenir %1 sont de %2.</translation>
    </message>
    <message>
        <source>Exactly %1: %2 · at least: %3 · at most: %4</source>
        <translation>Exactement %1 : %2 · au moins : %3 · au plus : %4</translation>
    </message>
    <message>
        <source>Mean %L1 · standard deviation %L2</source>
        <translation>Moyenne %L1 · écart type %L2</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Effectif</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Observé</translation>
    </message>
    <message>
        <source>Seen %</source>
        <translation>% observé</translation>
    </message>
    <message>
        <source>Exact %</source>
        <translation>% exact</translation>
    </message>
    <message>
        <source>To fit the page, the rarest totals are left out and others may be grouped.</source>
        <translation>Pour tenir sur la page, les totaux les plus rares sont omis et d’autres peuvent être groupés.</translation>
    </message>
    <message>
        <source>No exact odds for this.</source>
        <translation>Pas de probabilités exactes ici.</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>Ton idée</translation>
    </message>
    <message>
        <source>Play or simulate to see what comes up.</source>
        <translation>Joue ou simule pour voir ce qui sort.</translation>
    </message>
    <message>
        <source>Line chart. %1 came up %2 times in %3.</source>
        <translation>Courbe. %1 est sorti %2 fois sur %3.</translation>
    </message>
    <message>
        <source>Times that %1 came up: %2</source>
        <translation>Nombre de fois où %1 est sorti&#xa0;: %2</translation>
    </message>
    <message>
        <source>By your guess, the chance of %1 is %2.</source>
        <translation>D’après ton idée, la probabilité de %1 est %2.</translation>
    </message>
    <message>
        <source>Tries so far: %L1</source>
        <translation>Essais jusqu’ici&#xa0;: %L1</translation>
    </message>
    <message>
        <source>The exact odds are hidden.</source>
        <translation>Les probabilités exactes sont cachées.</translation>
    </message>
    <message>
        <source>%1: seen %2, your guess %3</source>
        <translation>%1 : vu %2, ton hypothèse %3</translation>
    </message>
    <message>
        <source>Your guess %</source>
        <translation>Hypothèse %</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1 : %2 (%3)</translation>
    </message>
    <message>
        <source>Seen in 1 try</source>
        <translation>Vu en 1 essai</translation>
    </message>
    <message>
        <source>Seen in %L1 tries</source>
        <translation>Vu en %L1 essais</translation>
    </message>
    <message>
        <source>Chosen: %1</source>
        <translation>Choisi : %1</translation>
    </message>
    <message>
        <source>The lines show what should happen. Play, and see if it does.</source>
        <translation>Les traits montrent ce qui devrait arriver. Joue pour voir si c’est le cas.</translation>
    </message>
    <message>
        <source>Too few tries to tell. Play on, or let the computer try many.</source>
        <translation>Trop peu d’essais pour le dire. Continue, ou laisse l’ordinateur en faire beaucoup.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>What do you think will happen? Try it, and then see the odds.</source>
        <translation>Que va-t-il se passer&#xa0;? Essaie, puis regarde les probabilités.</translation>
    </message>
    <message>
        <source>Expected in %L1</source>
        <translation>Attendu sur %L1</translation>
    </message>
</context>
<context>
    <name>Pig</name>
    <message>
        <source>%1 cannot be 1, since a 1 scores nothing.</source>
        <translation>%1 ne peut pas valoir 1, car un 1 ne rapporte rien.</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>L’objectif</translation>
    </message>
    <message>
        <source>A score</source>
        <translation>Un score</translation>
    </message>
    <message>
        <source>The total of a turn</source>
        <translation>Le total d’un tour</translation>
    </message>
    <message>
        <source>A score of %1 with %2 more has reached %3, so the game is over.</source>
        <translation>Un score de %1 avec %2 de plus atteint %3 : la partie est donc finie.</translation>
    </message>
    <message>
        <source>%1 banked %2.</source>
        <translation>%1 a gardé %2.</translation>
    </message>
    <message>
        <source>%1 rolled a 1 and lost %2!</source>
        <translation>%1 a fait 1 et a perdu %2 !</translation>
    </message>
    <message>
        <source>%1 rolled a %2.</source>
        <translation>%1 a fait %2.</translation>
    </message>
    <message>
        <source>%1 wins, %2 to %3!</source>
        <translation>%1 gagne %2 à %3 !</translation>
    </message>
    <message>
        <source>%1’s chance of winning</source>
        <translation>Chance de gagner de %1</translation>
    </message>
    <message>
        <source>%1 in 100</source>
        <translation>%1 sur 100</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>You have %1 and the other player has %2, in a race to %3. Your pile of %4 is at risk.</source>
        <translation>Tu as %1 et ton adversaire a %2, dans une course à %3. Ta pile de %4 est en jeu.</translation>
    </message>
    <message>
        <source>leading %1 to %2</source>
        <translation>en menant %1 à %2</translation>
    </message>
    <message>
        <source>trailing %1 to %2</source>
        <translation>en perdant %1 à %2</translation>
    </message>
    <message>
        <source>level at %1 to %2</source>
        <translation>à égalité %1 à %2</translation>
    </message>
    <message>
        <source>You held on %1, %2.</source>
        <translation>Tu as gardé %1, %2.</translation>
    </message>
    <message>
        <source>You rolled on %1, %2.</source>
        <translation>Tu as relancé avec %1, %2.</translation>
    </message>
    <message>
        <source>The goal must be 100, 50 or 30, not “%1”.</source>
        <translation>L’objectif doit être 100, 50 ou 30, pas « %1 ».</translation>
    </message>
    <message>
        <source>%1 rolled %2, and stayed on %3.</source>
        <translation>%1 a fait %2 et reste à %3.</translation>
    </message>
    <message>
        <source>%1 rolled %2, and banked up to %3.</source>
        <translation>%1 a fait %2 et passe à %3.</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Cochon</translation>
    </message>
    <message>
        <source>To reach the goal first, by knowing when to stop</source>
        <translation>Atteindre l’objectif en premier, en sachant s’arrêter</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Hold, in Pig</source>
        <translation>Garder, au Cochon</translation>
    </message>
    <message>
        <source>Two to six players race to the goal. On your turn, roll the die as often as you dare. A 2 to 6 adds to your pile, but a 1 loses the pile and ends your turn. Hold to bank the pile and pass the die. Reach the goal with your score and your pile together, and you win at once. Gentle makes mistakes, Steady holds on 20, and Perfect never chooses wrongly. Hint gives the exact chance of winning after each choice, and the tutor warns you of a costly one; a game with such advice is marked as helped. With more than two players there is no coach, no review and no Perfect.</source>
        <translation>Deux à six joueurs font la course. À ton tour, lance le dé aussi souvent que tu l’oses. De 2 à 6, ta pile grandit, mais un 1 te fait perdre la pile et ton tour. Garde pour encaisser la pile et passer le dé. Si ton score et ta pile atteignent ensemble l’objectif, tu gagnes aussitôt. Doux fait des erreurs, Régulier garde à 20, et Parfait ne se trompe jamais. Indice donne la chance exacte de gagner après chaque choix, et le tuteur te prévient d’un choix coûteux&#xa0;; une partie avec de tels conseils est marquée comme aidée. À plus de deux joueurs, il n’y a ni coach, ni analyse, ni Parfait.</translation>
    </message>
    <message numerus="yes">
        <source>One roll in 6 loses your %1, and %n in 6 would win the game.</source>
        <translation>
            <numerusform>Un lancer sur 6 fait perdre tes %1, et %n sur 6 ferait gagner la partie.</numerusform>
            <numerusform>Un lancer sur 6 fait perdre tes %1, et %n sur 6 feraient gagner la partie.</numerusform>
        </translation>
    </message>
    <message>
        <source>One roll in 6 loses your %1. The other five add 4 on average.</source>
        <translation>Un lancer sur 6 fait perdre tes %1. Les cinq autres ajoutent 4 en moyenne.</translation>
    </message>
    <message>
        <source>It is close: either way wins %1.</source>
        <translation>C’est serré&#xa0;: les deux choix gagnent %1.</translation>
    </message>
    <message>
        <source>Hold: wins %1. Roll: wins %2.</source>
        <translation>Garder&#xa0;: gagne %1. Lancer&#xa0;: gagne %2.</translation>
    </message>
    <message>
        <source>Roll: wins %1. Hold: wins %2.</source>
        <translation>Lancer&#xa0;: gagne %1. Garder&#xa0;: gagne %2.</translation>
    </message>
    <message>
        <source>Hold now.</source>
        <translation>Garde tes points maintenant.</translation>
    </message>
    <message>
        <source>Roll again.</source>
        <translation>Lance encore.</translation>
    </message>
    <message>
        <source>Your pile is %1. Roll or hold?</source>
        <translation>Ta pile vaut %1. Lancer ou garder&#xa0;?</translation>
    </message>
    <message>
        <source>Roll as often as you dare, but a 1 loses the pile.</source>
        <translation>Lance tant que tu l’oses, mais un 1 fait perdre la pile.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>A name</source>
        <translation>Un nom</translation>
    </message>
    <message>
        <source>A first name</source>
        <translation>Un prénom</translation>
    </message>
    <message>
        <source>A last name</source>
        <translation>Un nom de famille</translation>
    </message>
    <message>
        <source>Deleted player</source>
        <translation>Joueur supprimé</translation>
    </message>
    <message>
        <source>Player One</source>
        <translation>Joueur Un</translation>
    </message>
    <message>
        <source>Player Two</source>
        <translation>Joueur Deux</translation>
    </message>
    <message>
        <source>A gamer tag</source>
        <translation>Un pseudo</translation>
    </message>
    <message>
        <source>The tag number must be a whole number from 1 to 100.</source>
        <translation>Le numéro du pseudo doit être un nombre entier de 1 à 100.</translation>
    </message>
    <message>
        <source>The number in the tag must be a whole number, such as 50.</source>
        <translation>Le numéro du pseudo doit être un nombre entier, comme 50.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Doux</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Régulier</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Parfait</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>Malin</translation>
    </message>
    <message>
        <source>A class’s name</source>
        <translation>Le nom d’une classe</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>There is no class “%1”, nor any other yet.</source>
        <translation>Il n’y a pas de classe « %1 », ni encore aucune autre.</translation>
    </message>
    <message>
        <source>There is no class “%1”. The classes are: %2.</source>
        <translation>Il n’y a pas de classe « %1 ». Les classes sont : %2.</translation>
    </message>
    <message>
        <source>Choose two players to merge.</source>
        <translation>Choisis deux joueurs à fusionner.</translation>
    </message>
    <message>
        <source>These two have sat in the same match, so they cannot be one player. If they are, delete or abandon that match first.</source>
        <translation>Ces deux joueurs ont joué la même partie et ne peuvent donc pas n’en faire qu’un. Sinon, supprime ou abandonne d’abord cette partie.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n player(s) with only the name or only the class of a pupil, who may be somebody else.</source>
        <translation>
            <numerusform>%1 contient %n joueur dont seul le nom ou seule la classe correspond, et qui peut être quelqu’un d’autre.</numerusform>
            <numerusform>%1 contient %n joueurs dont seul le nom ou seule la classe correspond, et qui peuvent être d’autres personnes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Its answer</source>
        <translation>Sa réponse</translation>
    </message>
    <message>
        <source>It lacks an event to ask about.</source>
        <translation>Il lui manque un événement sur lequel porter.</translation>
    </message>
    <message>
        <source>The number of options</source>
        <translation>Le nombre de propositions</translation>
    </message>
    <message>
        <source>An option</source>
        <translation>Une proposition</translation>
    </message>
    <message>
        <source>The number of the right option</source>
        <translation>Le numéro de la bonne proposition</translation>
    </message>
    <message>
        <source>%1 of %2 is %3</source>
        <translation>%1 de %2, cela fait %3</translation>
    </message>
    <message>
        <source>Whole path: %1</source>
        <translation>Chemin entier&#xa0;: %1</translation>
    </message>
    <message>
        <source>Only an experiment of the Lab that is no mystery has a tree.</source>
        <translation>Seule une expérience du Labo qui n’est pas un mystère a un arbre.</translation>
    </message>
    <message>
        <source>Each branch has its chance after what came before. Multiply along a path for the whole of it.</source>
        <translation>Chaque branche porte sa probabilité sachant ce qui précède. Multiplie le long d’un chemin pour obtenir celle du chemin entier.</translation>
    </message>
    <message>
        <source>A and B</source>
        <translation>A et B</translation>
    </message>
    <message>
        <source>Only A</source>
        <translation>Seulement A</translation>
    </message>
    <message>
        <source>Only B</source>
        <translation>Seulement B</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Ni A ni B</translation>
    </message>
    <message>
        <source>A in all</source>
        <translation>Total de A</translation>
    </message>
    <message>
        <source>Not A in all</source>
        <translation>Total de non A</translation>
    </message>
    <message>
        <source>B in all</source>
        <translation>Total de B</translation>
    </message>
    <message>
        <source>Not B in all</source>
        <translation>Total de non B</translation>
    </message>
    <message>
        <source>%1 in all, less %2 in both, is %3</source>
        <translation>%1 en tout, moins %2 dans les deux, cela fait %3</translation>
    </message>
    <message>
        <source>There are too many cases to work this out exactly. Ask about something simpler.</source>
        <translation>Il y a trop de cas pour faire un calcul exact. Pose une question plus simple.</translation>
    </message>
    <message>
        <source>Its position must be a choice in a game that has a coach.</source>
        <translation>Sa position doit être un choix dans un jeu qui a un coach.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>That cannot be read. Type a number, such as 12 or 12.5.</source>
        <translation>Impossible de lire cela. Saisis un nombre, comme 12 ou 12,5.</translation>
    </message>
    <message>
        <source>That is a ratio. Write a chance as a fraction, a decimal or a percentage.</source>
        <translation>C’est un ratio. Écris une probabilité sous forme de fraction, de nombre décimal ou de pourcentage.</translation>
    </message>
    <message>
        <source>That cannot be read. Type a fraction, a decimal or a percentage.</source>
        <translation>Impossible de lire cela. Saisis une fraction, un nombre décimal ou un pourcentage.</translation>
    </message>
    <message>
        <source>A chance is at most 1. If you mean a percentage, add the % sign.</source>
        <translation>Une probabilité vaut au plus 1. Si c’est un pourcentage, ajoute le signe %.</translation>
    </message>
    <message>
        <source>That is cut short. Round it, or give more digits.</source>
        <translation>Ce nombre est tronqué. Arrondis-le, ou donne plus de chiffres.</translation>
    </message>
    <message>
        <source>That is too rough. Give at least two significant digits.</source>
        <translation>Ce n’est pas assez précis. Donne au moins deux chiffres significatifs.</translation>
    </message>
    <message>
        <source>Only the result can be asked about here, and not single draws.</source>
        <translation>Ici, la question ne peut porter que sur le résultat, pas sur chaque tirage.</translation>
    </message>
    <message>
        <source>What is the chance of %1?</source>
        <translation>Quelle est la probabilité de l’événement «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>What is the chance that %1?</source>
        <translation>Quelle est la probabilité de l’événement «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>You know that this has happened: %1.</source>
        <translation>Tu sais que l’événement «&#xa0;%1&#xa0;» est réalisé.</translation>
    </message>
    <message>
        <source>You are told that %1.</source>
        <translation>Tu sais que l’événement «&#xa0;%1&#xa0;» est réalisé.</translation>
    </message>
    <message>
        <source>Fill in the tree.</source>
        <translation>Complète l’arbre de probabilités.</translation>
    </message>
    <message>
        <source>Fill in the two-way table.</source>
        <translation>Complète le tableau croisé.</translation>
    </message>
    <message>
        <source>Fill in the Venn diagram.</source>
        <translation>Complète le diagramme de Venn.</translation>
    </message>
    <message>
        <source>Give chances.</source>
        <translation>Donne des probabilités.</translation>
    </message>
    <message>
        <source>Give the numbers to expect out of %1, and the chance of each whole path.</source>
        <translation>Donne les effectifs attendus sur un total de %1, et la probabilité de chaque chemin entier.</translation>
    </message>
    <message>
        <source>Give the numbers to expect out of %1.</source>
        <translation>Donne les effectifs attendus sur un total de %1.</translation>
    </message>
    <message>
        <source>An answer can have at most %1 characters.</source>
        <translation>Une réponse peut avoir au plus %1 caractères.</translation>
    </message>
    <message>
        <source>Type a whole number for each.</source>
        <translation>Saisis un nombre entier dans chaque case.</translation>
    </message>
    <message>
        <source>Choose one of the answers.</source>
        <translation>Choisis une des réponses.</translation>
    </message>
    <message>
        <source>Write a sentence or two.</source>
        <translation>Écris une ou deux phrases.</translation>
    </message>
    <message>
        <source>An answer</source>
        <translation>Une réponse</translation>
    </message>
    <message>
        <source>In %2 trials, how many times would you expect %1?</source>
        <translation>Sur %2 essais, combien de fois peux-tu t’attendre à l’événement «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>In %2 trials, how many times would you expect that %1?</source>
        <translation>Sur %2 essais, combien de fois peux-tu t’attendre à l’événement «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Which is likelier: “%1” or “%2”?</source>
        <translation>Quel événement est le plus probable&#xa0;: «&#xa0;%1&#xa0;» ou «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Which result is the likeliest?</source>
        <translation>Quel résultat est le plus probable&#xa0;?</translation>
    </message>
    <message>
        <source>What is the best choice here?</source>
        <translation>Quel est le meilleur choix ici&#xa0;?</translation>
    </message>
    <message>
        <source>Choose one.</source>
        <translation>Choisis une réponse.</translation>
    </message>
    <message>
        <source>Did your trials go as you expected? Explain why, or why not.</source>
        <translation>Tes essais se sont-ils passés comme tu t’y attendais&#xa0;? Explique pourquoi.</translation>
    </message>
    <message>
        <source>They are equally likely</source>
        <translation>Ils sont aussi probables l’un que l’autre</translation>
    </message>
    <message>
        <source>There can be at most %1 results to choose among.</source>
        <translation>Il peut y avoir au plus %1 résultats parmi lesquels choisir.</translation>
    </message>
    <message>
        <source>That has a chance of %1, and no other result has more.</source>
        <translation>Sa probabilité est de %1, et aucun autre résultat n’en a de plus grande.</translation>
    </message>
    <message>
        <source>Only a mystery has contents to guess.</source>
        <translation>Seul un mystère a un contenu à deviner.</translation>
    </message>
    <message>
        <source>Of %1 equally likely ways, this many fit: %2.</source>
        <translation>Cas possibles, tous aussi probables&#xa0;: %1. Cas favorables&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Both, out of what is given</source>
        <translation>Les deux, divisé par la condition</translation>
    </message>
    <message>
        <source>%1, which in %2 trials is %3</source>
        <translation>%1, soit %3 sur %2 essais</translation>
    </message>
    <message>
        <source>The bag holds %1 in all. How many of each?</source>
        <translation>Le sac en contient %1 en tout. Combien de chaque sorte&#xa0;?</translation>
    </message>
    <message>
        <source>The outcomes share %1 equal chances. How many has each?</source>
        <translation>Les issues se partagent %1 parts égales. Combien chacune en a-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Each has a chance of %1.</source>
        <translation>Chacun a une probabilité de %1.</translation>
    </message>
</context>
<context>
    <name>RockPaperScissors</name>
    <message>
        <source>rock</source>
        <translation>pierre</translation>
    </message>
    <message>
        <source>paper</source>
        <translation>feuille</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>ciseaux</translation>
    </message>
    <message>
        <source>Please type rock, paper or scissors.</source>
        <translation>Écris pierre, feuille ou ciseaux.</translation>
    </message>
    <message>
        <source>The opponent must be “random” or “learner”, not “%1”.</source>
        <translation>L’adversaire doit être « random » ou « learner », et non « %1 ».</translation>
    </message>
    <message>
        <source>Computer picks: %1</source>
        <translation>L’ordinateur choisit : %1</translation>
    </message>
    <message>
        <source>User picks: %1</source>
        <translation>Tu choisis : %1</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Tu gagnes !</translation>
    </message>
    <message>
        <source>You lose!</source>
        <translation>Tu perds !</translation>
    </message>
    <message>
        <source>It&apos;s a tie!</source>
        <translation>Égalité !</translation>
    </message>
    <message>
        <source>WIN: Player-%1 computer-%2</source>
        <translation>VICTOIRE : Joueur-%1 ordinateur-%2</translation>
    </message>
    <message>
        <source>LOSS: Player-%1 computer-%2</source>
        <translation>DÉFAITE : Joueur-%1 ordinateur-%2</translation>
    </message>
    <message>
        <source>TIE: Player-%1 computer-%2</source>
        <translation>ÉGALITÉ : Joueur-%1 ordinateur-%2</translation>
    </message>
    <message>
        <source>%1 (Random)</source>
        <translation>%1 (Hasard)</translation>
    </message>
    <message>
        <source>%1 (Learner)</source>
        <translation>%1 (Apprenti)</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Issues</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Issue</translation>
    </message>
    <message>
        <source>By luck alone, 1 round in %1 ends this way.</source>
        <translation>Par pur hasard, 1 manche sur %1 finit ainsi.</translation>
    </message>
    <message>
        <source>Players’ picks</source>
        <translation>Choix des joueurs</translation>
    </message>
    <message>
        <source>Computer’s picks</source>
        <translation>Choix de l’ordinateur</translation>
    </message>
    <message>
        <source>Rock Paper Scissors</source>
        <translation>Pierre-feuille-ciseaux</translation>
    </message>
    <message>
        <source>To beat the computer many times in a row</source>
        <translation>Battre l’ordinateur plusieurs fois de suite</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n victoire de suite</numerusform>
            <numerusform>%n victoires de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 losses running. Luck alone does that in %2 of sessions of %3 rounds.</source>
        <translation>%1 défaites de suite. Le hasard seul le fait dans %2 des séances de %3 manches.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Victoires de suite</translation>
    </message>
    <message>
        <source>Throw rock, paper or scissors</source>
        <translation>Jouer pierre, feuille ou ciseaux</translation>
    </message>
    <message>
        <source>Won %1 · Lost %2 · Tied %3</source>
        <translation>Gagné %1 · Perdu %2 · Nul %3</translation>
    </message>
    <message>
        <source>Can you be ahead after %1 rounds?</source>
        <translation>Seras-tu en tête après %1 manches&#xa0;?</translation>
    </message>
    <message>
        <source>Round %1 of %2: you are level</source>
        <translation>Manche %1 sur %2&#xa0;: égalité</translation>
    </message>
    <message>
        <source>Round %1 of %2: you lead by %3</source>
        <translation>Manche %1 sur %2&#xa0;: tu mènes de %3</translation>
    </message>
    <message>
        <source>Round %1 of %2: the Learner leads by %3</source>
        <translation>Manche %1 sur %2&#xa0;: l’Apprenti mène de %3</translation>
    </message>
    <message>
        <source>The challenge ended level. You held the Learner to a draw!</source>
        <translation>Le défi finit à égalité. Tu as tenu tête à l’Apprenti&#xa0;!</translation>
    </message>
    <message>
        <source>You won the challenge by %1!</source>
        <translation>Tu as gagné le défi avec %1 d’avance&#xa0;!</translation>
    </message>
    <message>
        <source>The Learner won the challenge by %1.</source>
        <translation>L’Apprenti a gagné le défi avec %1 d’avance.</translation>
    </message>
    <message>
        <source>That is probably more than luck, which seldom gives a lead of over %1.</source>
        <translation>Ce n’est sans doute pas que le hasard, qui donne rarement plus de %1 d’avance.</translation>
    </message>
    <message>
        <source>That could be luck, which can give a lead of up to %1.</source>
        <translation>C’est peut-être le hasard, qui peut donner jusqu’à %1 d’avance.</translation>
    </message>
    <message>
        <source>Rock beats scissors, scissors beat paper, and paper beats rock. The computer picks before you do. Your score is your run of wins: a tie leaves it and a loss ends it. The computer throws at random, so no plan can beat it. Press Challenge the Learner to meet one that watches your past throws, guesses your next and plays against it. It never sees your pick. Only by being truly unpredictable can you hold it to a draw. Forget me makes it start afresh. A challenge lasts 30 rounds.</source>
        <translation>La pierre bat les ciseaux, les ciseaux battent le papier et le papier bat la pierre. L’ordinateur choisit avant toi. Ton score est ta série de victoires&#xa0;: une égalité la laisse et une défaite y met fin. L’ordinateur joue au hasard, donc aucun plan ne peut le battre. Appuie sur «&#xa0;Défier l’Apprenti&#xa0;» pour en affronter un qui observe tes coups passés, devine le suivant et joue contre lui. Il ne voit jamais ton choix. Ce n’est qu’en étant vraiment imprévisible que tu peux faire jeu égal. Un défi dure 30 manches. «&#xa0;Oublie-moi&#xa0;» fait repartir l’Apprenti de zéro.</translation>
    </message>
    <message>
        <source>Dare you challenge the Learner?</source>
        <translation>Oses-tu défier l’Apprenti&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Sittings</name>
    <message numerus="yes">
        <source>%1 draw(s)</source>
        <translation>
            <numerusform>%1 tirage</numerusform>
            <numerusform>%1 tirages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 throw(s)</source>
        <translation>
            <numerusform>%1 coup</numerusform>
            <numerusform>%1 coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 roll(s)</source>
        <translation>
            <numerusform>%1 lancer</numerusform>
            <numerusform>%1 lancers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 match(es)</source>
        <translation>
            <numerusform>%1 partie</numerusform>
            <numerusform>%1 parties</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Slips</name>
    <message>
        <source>gave the opposite chance</source>
        <translation>a donné la probabilité du contraire</translation>
    </message>
    <message>
        <source>That would be right if the question asked for the opposite.</source>
        <translation>Ce serait juste si la question demandait le contraire.</translation>
    </message>
    <message>
        <source>Did you count when it happens, or when it does not?</source>
        <translation>As-tu compté les cas où cela arrive, ou ceux où cela n’arrive pas&#xa0;?</translation>
    </message>
    <message>
        <source>put the first one back</source>
        <translation>a calculé avec remise</translation>
    </message>
    <message>
        <source>That would be right if the first one went back in.</source>
        <translation>Ce serait juste si le premier tirage se faisait avec remise.</translation>
    </message>
    <message>
        <source>After the first draw, how many are left?</source>
        <translation>Après le premier tirage, combien en reste-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>counted one way only</source>
        <translation>n’a compté qu’une façon</translation>
    </message>
    <message>
        <source>That would be right if there were only one way for it to happen.</source>
        <translation>Ce serait juste si cela ne pouvait arriver que d’une seule façon.</translation>
    </message>
    <message>
        <source>List every way. Which have you left out?</source>
        <translation>Fais la liste de toutes les façons. Lesquelles as-tu oubliées&#xa0;?</translation>
    </message>
    <message>
        <source>added along the branches</source>
        <translation>a additionné le long des branches</translation>
    </message>
    <message>
        <source>That would be right if the chances along a path were added.</source>
        <translation>Ce serait juste si les probabilités le long d’un chemin s’additionnaient.</translation>
    </message>
    <message>
        <source>When one thing must follow another, is that likelier than the first alone?</source>
        <translation>Quand il faut une chose puis une autre, est-ce plus probable que la première seule&#xa0;?</translation>
    </message>
    <message>
        <source>took all as equally likely</source>
        <translation>a tout cru équiprobable</translation>
    </message>
    <message>
        <source>That would be right if every outcome were as likely as any other.</source>
        <translation>Ce serait juste si toutes les issues avaient la même probabilité.</translation>
    </message>
    <message>
        <source>Look again. Do some come up more easily than others?</source>
        <translation>Regarde encore. Certaines sortent-elles plus facilement que d’autres&#xa0;?</translation>
    </message>
    <message>
        <source>counted the overlap twice</source>
        <translation>a compté deux fois l’intersection</translation>
    </message>
    <message>
        <source>That would be right if they could never happen together.</source>
        <translation>Ce serait juste si les deux ne pouvaient jamais arriver ensemble.</translation>
    </message>
    <message>
        <source>Have you counted anything twice?</source>
        <translation>As-tu compté quelque chose deux fois&#xa0;?</translation>
    </message>
    <message>
        <source>turned “given” round</source>
        <translation>a inversé la condition</translation>
    </message>
    <message>
        <source>That would be right if the question were the other way round.</source>
        <translation>Ce serait juste si la question était posée dans l’autre sens.</translation>
    </message>
    <message>
        <source>Which of the two is known already?</source>
        <translation>Lequel des deux est déjà connu&#xa0;?</translation>
    </message>
    <message>
        <source>took “given” for “and”</source>
        <translation>a confondu «&#xa0;sachant&#xa0;» et «&#xa0;et&#xa0;»</translation>
    </message>
    <message>
        <source>That would be right if the question asked for both together.</source>
        <translation>Ce serait juste si la question demandait les deux à la fois.</translation>
    </message>
    <message>
        <source>Something is known already. Out of which cases should you count?</source>
        <translation>On sait déjà quelque chose. Parmi quels cas faut-il compter&#xa0;?</translation>
    </message>
    <message>
        <source>left out what is given</source>
        <translation>a oublié la condition</translation>
    </message>
    <message>
        <source>That would be right if nothing were known already.</source>
        <translation>Ce serait juste si on ne savait encore rien.</translation>
    </message>
    <message>
        <source>Which cases are ruled out by what you are told?</source>
        <translation>Quels cas sont exclus par ce que tu sais déjà&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>%1 is the file that Parlour is using. Choose another name for the backup.</source>
        <translation>%1 est le fichier que Parlour utilise. Choisis un autre nom pour la sauvegarde.</translation>
    </message>
    <message>
        <source>The file %1 is damaged, or is not a Parlour database. It has been left as it is.</source>
        <translation>Le fichier %1 est abîmé, ou n’est pas une base de données Parlour. Il a été laissé tel quel.</translation>
    </message>
    <message>
        <source>The file %1 comes from a newer version of Parlour. Install that version to open it.</source>
        <translation>Le fichier %1 vient d’une version plus récente de Parlour. Installe cette version pour l’ouvrir.</translation>
    </message>
    <message>
        <source>The file %1 is busy with other work, such as an import. Try again in a moment.</source>
        <translation>Le fichier %1 est occupé par une autre tâche, comme un import. Réessaie dans un instant.</translation>
    </message>
    <message>
        <source>Nothing can be saved in %1: the disk is full or cannot be written to. Make room and try again.</source>
        <translation>Impossible d’enregistrer dans %1 : le disque est plein ou refuse l’écriture. Fais de la place et réessaie.</translation>
    </message>
    <message>
        <source>Nothing can be saved in %1: the file or its folder is read-only or out of reach.</source>
        <translation>Impossible d’enregistrer dans %1 : le fichier ou son dossier est en lecture seule ou inaccessible.</translation>
    </message>
    <message>
        <source>The file %1 cannot be used: %2.</source>
        <translation>Impossible d’utiliser le fichier %1 : %2.</translation>
    </message>
    <message>
        <source>The file %1 has been moved or deleted.</source>
        <translation>Le fichier %1 a été déplacé ou supprimé.</translation>
    </message>
    <message>
        <source>The file %1 cannot be locked, as happens on some network drives. Try again, or keep the data on this computer.</source>
        <translation>Impossible de verrouiller le fichier %1, comme cela arrive sur certains lecteurs réseau. Réessaie, ou garde les données sur cet ordinateur.</translation>
    </message>
</context>
<context>
    <name>TreeFigure</name>
    <message>
        <source>Exact</source>
        <translation>Exact</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Observé</translation>
    </message>
    <message>
        <source>%1: exact %2</source>
        <translation>%1&#xa0;: exact %2</translation>
    </message>
    <message>
        <source>%1: exact %2, seen %4, expected %3</source>
        <translation>%1&#xa0;: exact %2, vu %4, attendu %3</translation>
    </message>
    <message>
        <source>Tree, out of %L1. %2</source>
        <translation>Arbre, sur %L1. %2</translation>
    </message>
    <message>
        <source>Tree. %1</source>
        <translation>Arbre. %1</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Espéré</translation>
    </message>
    <message>
        <source>Whole path</source>
        <translation>Chemin entier</translation>
    </message>
</context>
<context>
    <name>Unit</name>
    <message>
        <source>Impossible</source>
        <translation>Impossible</translation>
    </message>
    <message>
        <source>Unlikely</source>
        <translation>Peu probable</translation>
    </message>
    <message>
        <source>An even chance</source>
        <translation>Une chance sur deux</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>Probable</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>Certain</translation>
    </message>
    <message>
        <source>Likely or not?</source>
        <translation>Probable ou non&#xa0;?</translation>
    </message>
    <message>
        <source>How likely is the spinner to stop on green?</source>
        <translation>Quelles sont les chances que la roue s’arrête sur le vert&#xa0;?</translation>
    </message>
    <message>
        <source>No part of it is green, so the chance is 0.</source>
        <translation>Aucun secteur n’est vert, donc la probabilité est 0.</translation>
    </message>
    <message>
        <source>How likely is it to stop on a colour other than yellow?</source>
        <translation>Quelles sont les chances qu’elle s’arrête sur une autre couleur que le jaune&#xa0;?</translation>
    </message>
    <message>
        <source>Most of it is not yellow, but some of it is.</source>
        <translation>La plus grande partie de la roue n’est pas jaune, mais une partie l’est.</translation>
    </message>
    <message>
        <source>red or yellow</source>
        <translation>rouge ou jaune</translation>
    </message>
    <message>
        <source>There are three colours. Why does each not come up a third of the time?</source>
        <translation>Il y a trois couleurs. Pourquoi chacune ne sort-elle pas une fois sur trois&#xa0;?</translation>
    </message>
    <message>
        <source>The parts are of different sizes, and a larger part is likelier.</source>
        <translation>Les secteurs n’ont pas la même taille, et un secteur plus grand est plus probable.</translation>
    </message>
    <message>
        <source>Put chances on a scale from impossible to certain, and write them as numbers from 0 to 1.</source>
        <translation>Placer des probabilités sur une échelle allant d’impossible à certain, et les écrire comme des nombres de 0 à 1.</translation>
    </message>
    <message>
        <source>One counter from a bag</source>
        <translation>Un jeton d’un sac</translation>
    </message>
    <message>
        <source>What is the chance that it does not happen?</source>
        <translation>Quelle est la probabilité que cela n’arrive pas&#xa0;?</translation>
    </message>
    <message>
        <source>any colour but red</source>
        <translation>une autre couleur que le rouge</translation>
    </message>
    <message>
        <source>What do the chances of the three colours add up to?</source>
        <translation>Que vaut la somme des probabilités des trois couleurs&#xa0;?</translation>
    </message>
    <message>
        <source>Less than 1</source>
        <translation>Moins de 1</translation>
    </message>
    <message>
        <source>Exactly 1</source>
        <translation>Exactement 1</translation>
    </message>
    <message>
        <source>It depends on the bag</source>
        <translation>Cela dépend du sac</translation>
    </message>
    <message>
        <source>Every draw gives one of the colours, and only one.</source>
        <translation>Chaque tirage donne une des couleurs, et une seule.</translation>
    </message>
    <message>
        <source>You know the chance of red. How can you find the chance that it is not red, without counting?</source>
        <translation>Tu connais la probabilité du rouge. Comment trouver, sans compter, la probabilité de ne pas tirer rouge&#xa0;?</translation>
    </message>
    <message>
        <source>Take it away from 1, since the counter is either red or not.</source>
        <translation>On la soustrait de 1, car le jeton est rouge ou ne l’est pas.</translation>
    </message>
    <message>
        <source>Count equally likely outcomes, and use that all the chances add up to 1.</source>
        <translation>Compter des issues équiprobables, et utiliser le fait que la somme des probabilités vaut 1.</translation>
    </message>
    <message>
        <source>What should we expect from a fair die?</source>
        <translation>Que peut-on attendre d’un dé équilibré&#xa0;?</translation>
    </message>
    <message>
        <source>A fair die has shown no six in ten rolls. What about the next roll?</source>
        <translation>Un dé équilibré n’a donné aucun six en dix lancers. Que dire du prochain lancer&#xa0;?</translation>
    </message>
    <message>
        <source>A six is likelier than before</source>
        <translation>Un six est plus probable qu’avant</translation>
    </message>
    <message>
        <source>A six is as likely as ever</source>
        <translation>Un six est aussi probable que d’habitude</translation>
    </message>
    <message>
        <source>A six is less likely than before</source>
        <translation>Un six est moins probable qu’avant</translation>
    </message>
    <message>
        <source>A die has no memory, so every roll has the same chances.</source>
        <translation>Un dé n’a pas de mémoire&#xa0;: les probabilités sont les mêmes à chaque lancer.</translation>
    </message>
    <message>
        <source>Whose share of sixes is likely to be nearer to one in six?</source>
        <translation>Quelle fréquence de six sera sans doute la plus proche d’un sixième&#xa0;?</translation>
    </message>
    <message>
        <source>One pupil’s</source>
        <translation>Celle d’un élève</translation>
    </message>
    <message>
        <source>The whole class’s</source>
        <translation>Celle de toute la classe</translation>
    </message>
    <message>
        <source>It makes no difference</source>
        <translation>Cela ne change rien</translation>
    </message>
    <message>
        <source>The more trials there are, the nearer the share tends to come to the chance.</source>
        <translation>Plus il y a d’essais, plus la fréquence tend à se rapprocher de la probabilité.</translation>
    </message>
    <message>
        <source>Your six counts are not all equal. Does that show that the die is unfair?</source>
        <translation>Tes six effectifs ne sont pas tous égaux. Cela montre-t-il que le dé est truqué&#xa0;?</translation>
    </message>
    <message>
        <source>No. Counts vary by chance, and a few rolls are too few to tell.</source>
        <translation>Non. Les effectifs fluctuent avec le hasard, et quelques lancers ne suffisent pas pour conclure.</translation>
    </message>
    <message>
        <source>Work out how often to expect something, and see that many trials come nearer to it than few.</source>
        <translation>Calculer combien de fois s’attendre à un événement, et voir qu’on s’en approche mieux avec beaucoup d’essais qu’avec peu.</translation>
    </message>
    <message>
        <source>What is in the bag?</source>
        <translation>Qu’y a-t-il dans le sac&#xa0;?</translation>
    </message>
    <message>
        <source>The bag has red, blue and yellow counters. What is the chance of red?</source>
        <translation>Le sac contient des jetons rouges, bleus et jaunes. Quelle est la probabilité de tirer un rouge&#xa0;?</translation>
    </message>
    <message>
        <source>It must be a third</source>
        <translation>C’est forcément un tiers</translation>
    </message>
    <message>
        <source>It cannot be known yet</source>
        <translation>On ne peut pas encore le savoir</translation>
    </message>
    <message>
        <source>That depends on how many there are of each colour.</source>
        <translation>Cela dépend du nombre de jetons de chaque couleur.</translation>
    </message>
    <message>
        <source>How did you get from your counts to your guess, and what would make you surer?</source>
        <translation>Comment tes effectifs ont-ils mené à ton estimation, et qu’est-ce qui la rendrait plus sûre&#xa0;?</translation>
    </message>
    <message>
        <source>Take each colour’s share of the draws as its share of the ten. More draws would help.</source>
        <translation>On prend la fréquence de chaque couleur dans les tirages comme sa proportion parmi les dix jetons. Plus de tirages aideraient.</translation>
    </message>
    <message>
        <source>Estimate unknown chances from trials, and improve the estimate by pooling them.</source>
        <translation>Estimer des probabilités inconnues à partir d’essais, et améliorer l’estimation en les mettant en commun.</translation>
    </message>
    <message>
        <source>Which total of two dice is likeliest?</source>
        <translation>Quelle somme de deux dés est la plus probable&#xa0;?</translation>
    </message>
    <message>
        <source>Why do totals in the middle come up more often than those at the ends?</source>
        <translation>Pourquoi les sommes du milieu sortent-elles plus souvent que celles des extrémités&#xa0;?</translation>
    </message>
    <message>
        <source>The pairs of faces are equally likely, and more of them make a total in the middle.</source>
        <translation>Les couples de faces ont tous la même probabilité, et ils sont plus nombreux à donner une somme du milieu.</translation>
    </message>
    <message>
        <source>List all the pairs in a grid, and count those that give each total.</source>
        <translation>Lister tous les couples dans un tableau, et compter ceux qui donnent chaque somme.</translation>
    </message>
    <message>
        <source>Two spins</source>
        <translation>Deux tours de roue</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>When do we multiply, and when do we add?</source>
        <translation>Quand multiplier, et quand additionner&#xa0;?</translation>
    </message>
    <message>
        <source>red both times</source>
        <translation>rouge les deux fois</translation>
    </message>
    <message>
        <source>at least one blue</source>
        <translation>au moins un bleu</translation>
    </message>
    <message>
        <source>Why is red both times less likely than red on the first spin?</source>
        <translation>Pourquoi rouge les deux fois est-il moins probable que rouge au premier tour&#xa0;?</translation>
    </message>
    <message>
        <source>Only some of the trials that start with red go on to a second red.</source>
        <translation>Seuls certains des essais qui commencent par rouge continuent par un second rouge.</translation>
    </message>
    <message>
        <source>Fill in a tree for independent events: multiply along a path, and add the paths.</source>
        <translation>Compléter un arbre pour des événements indépendants&#xa0;: multiplier le long d’un chemin, et additionner les chemins.</translation>
    </message>
    <message>
        <source>Does the first counter change the second?</source>
        <translation>Le premier jeton influence-t-il le second&#xa0;?</translation>
    </message>
    <message>
        <source>The first counter is red, and it stays out. What about a second red?</source>
        <translation>Le premier jeton est rouge, et on ne le remet pas. Que dire d’un second rouge&#xa0;?</translation>
    </message>
    <message>
        <source>It is likelier than the first was</source>
        <translation>Il est plus probable que le premier</translation>
    </message>
    <message>
        <source>It is just as likely</source>
        <translation>Il est tout aussi probable</translation>
    </message>
    <message>
        <source>It is less likely than the first was</source>
        <translation>Il est moins probable que le premier</translation>
    </message>
    <message>
        <source>The bag has lost a red, but none of its blues.</source>
        <translation>Le sac a perdu un rouge, mais aucun bleu.</translation>
    </message>
    <message>
        <source>two reds</source>
        <translation>deux rouges</translation>
    </message>
    <message>
        <source>How does the first counter change the chances for the second?</source>
        <translation>Comment le premier jeton change-t-il les probabilités du second&#xa0;?</translation>
    </message>
    <message>
        <source>It stays out, so the bag has one counter fewer, and one fewer of that colour.</source>
        <translation>On ne le remet pas, donc le sac a un jeton de moins, et un de moins de cette couleur.</translation>
    </message>
    <message>
        <source>Fill in a tree for dependent events, where the first draw is not put back.</source>
        <translation>Compléter un arbre pour des événements dépendants, avec des tirages sans remise.</translation>
    </message>
    <message>
        <source>One card from a pack</source>
        <translation>Une carte d’un jeu</translation>
    </message>
    <message>
        <source>a heart</source>
        <translation>un cœur</translation>
    </message>
    <message>
        <source>a king</source>
        <translation>un roi</translation>
    </message>
    <message>
        <source>What does “or” count?</source>
        <translation>Que compte-t-on avec «&#xa0;ou&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>a heart or a king</source>
        <translation>un cœur ou un roi</translation>
    </message>
    <message>
        <source>Why can you not just add the chance of a heart to the chance of a king?</source>
        <translation>Pourquoi ne suffit-il pas d’additionner la probabilité d’un cœur et celle d’un roi&#xa0;?</translation>
    </message>
    <message>
        <source>The king of hearts is both, so adding would count it twice.</source>
        <translation>Le roi de cœur est les deux à la fois&#xa0;: en additionnant, on le compterait deux fois.</translation>
    </message>
    <message>
        <source>Sort outcomes in a Venn diagram, and find the chance of one event or another.</source>
        <translation>Classer des issues dans un diagramme de Venn, et trouver la probabilité d’un événement ou d’un autre.</translation>
    </message>
    <message>
        <source>a late bus</source>
        <translation>bus en retard</translation>
    </message>
    <message>
        <source>rain and a late bus</source>
        <translation>pluie et bus en retard</translation>
    </message>
    <message>
        <source>How much does the rain matter?</source>
        <translation>Quel est l’effet de la pluie&#xa0;?</translation>
    </message>
    <message>
        <source>Are the weather and the bus independent? How can you tell?</source>
        <translation>La météo et le bus sont-ils indépendants&#xa0;? Comment le sais-tu&#xa0;?</translation>
    </message>
    <message>
        <source>No. The chance of a late bus is not the same in the rain as when it is dry.</source>
        <translation>Non. La probabilité que le bus soit en retard n’est pas la même sous la pluie que par temps sec.</translation>
    </message>
    <message>
        <source>Use a tree with decimals, where the second chance depends on what came first.</source>
        <translation>Utiliser un arbre avec des nombres décimaux, où la seconde probabilité dépend de ce qui précède.</translation>
    </message>
    <message>
        <source>Was it luck or skill?</source>
        <translation>Chance ou habileté&#xa0;?</translation>
    </message>
    <message>
        <source>losing your pile on the next roll</source>
        <translation>perdre tes points en jeu au prochain lancer</translation>
    </message>
    <message>
        <source>Can a good choice still lose the game? Explain.</source>
        <translation>Peut-on perdre la partie malgré un bon choix&#xa0;? Explique.</translation>
    </message>
    <message>
        <source>Yes. A good choice gives the best chance, but the die decides each single game.</source>
        <translation>Oui. Un bon choix donne les meilleures chances, mais c’est le dé qui décide de chaque partie.</translation>
    </message>
    <message>
        <source>Weigh a risk against a gain, and tell a good choice from a lucky one.</source>
        <translation>Peser un risque et un gain, et distinguer un bon choix d’un coup de chance.</translation>
    </message>
    <message>
        <source>What does “given” change?</source>
        <translation>Que change le mot «&#xa0;sachant&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Somebody tests positive. What is your first guess?</source>
        <translation>Une personne a un test positif. Quelle est ta première idée&#xa0;?</translation>
    </message>
    <message>
        <source>They are probably ill</source>
        <translation>Elle est probablement malade</translation>
    </message>
    <message>
        <source>It is about even</source>
        <translation>C’est à peu près une chance sur deux</translation>
    </message>
    <message>
        <source>They are probably well</source>
        <translation>Elle est probablement saine</translation>
    </message>
    <message>
        <source>Somebody is ill. What is the chance that their test is positive?</source>
        <translation>Une personne est malade. Quelle est la probabilité que son test soit positif&#xa0;?</translation>
    </message>
    <message>
        <source>Somebody tests positive. What is the chance that they are ill?</source>
        <translation>Une personne a un test positif. Quelle est la probabilité qu’elle soit malade&#xa0;?</translation>
    </message>
    <message>
        <source>The test is usually right. Why are so many of the positive tests wrong?</source>
        <translation>Le test se trompe rarement. Pourquoi y a-t-il tant de faux positifs&#xa0;?</translation>
    </message>
    <message>
        <source>So few are ill that a small share of the many who are well outnumbers them.</source>
        <translation>Les malades sont si rares qu’une petite part des nombreuses personnes saines suffit à les dépasser en nombre.</translation>
    </message>
    <message>
        <source>Find a conditional chance from expected frequencies, and see that it cannot be turned round.</source>
        <translation>Trouver une probabilité conditionnelle à partir d’effectifs attendus, et voir qu’on ne peut pas l’inverser.</translation>
    </message>
    <message>
        <source>one of each</source>
        <translation>un de chaque</translation>
    </message>
    <message>
        <source>You roll a die as often as you dare. A 2 to 6 adds to your pile, a 1 loses it, and holding banks it. What is the chance of losing your pile on the next roll?</source>
        <translation>Tu lances un dé autant de fois que tu l’oses. Un nombre de 2 à 6 s’ajoute à tes points en jeu, un 1 les fait perdre, et tu peux t’arrêter pour les garder. Quelle est la probabilité de les perdre au prochain lancer&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>“%1”</source>
        <translation>« %1 »</translation>
    </message>
    <message>
        <source>It is not clear which sheet is meant. Choose one with --sheet: %1.</source>
        <translation>On ne sait pas quelle feuille utiliser. Choisis-en une avec --sheet : %1.</translation>
    </message>
    <message>
        <source>It has nothing on a sheet called “%1”. Its sheets are %2.</source>
        <translation>Il n’y a rien sur une feuille nommée « %1 ». Ses feuilles sont %2.</translation>
    </message>
    <message>
        <source>It has several sheets, and “%1” was read.</source>
        <translation>Il y a plusieurs feuilles, et « %1 » a été lue.</translation>
    </message>
    <message>
        <source>The result of a formula in row %1 could not be read. If anything is missing, save the sheet as CSV.</source>
        <translation>Le résultat d’une formule de la ligne %1 n’a pas pu être lu. S’il manque quelque chose, enregistre la feuille en CSV.</translation>
    </message>
    <message>
        <source>A workbook can have at most 10 MB, and 100 MB unpacked. Save the sheet as CSV.</source>
        <translation>Un classeur peut faire au plus 10 Mo, et 100 Mo décompressé. Enregistre la feuille en CSV.</translation>
    </message>
    <message>
        <source>The workbook is damaged, or protected by a password. Save it again, or as CSV.</source>
        <translation>Le classeur est endommagé ou protégé par un mot de passe. Réenregistre-le, au besoin en CSV.</translation>
    </message>
    <message>
        <source>This is too much for a workbook, which can have at most 10 MB, and 100 MB unpacked. Export it as CSV.</source>
        <translation>C’est trop pour un classeur, qui peut faire au plus 10 Mo, et 100 Mo décompressé. Exporte en CSV.</translation>
    </message>
    <message>
        <source>The workbook could not be made: %1</source>
        <translation>Impossible de créer le classeur : %1</translation>
    </message>
    <message>
        <source>Only hidden sheets have anything on them.</source>
        <translation>Seules des feuilles masquées contiennent quelque chose.</translation>
    </message>
    <message>
        <source>Hidden sheets were left out: %1.</source>
        <translation>Des feuilles masquées ont été laissées de côté&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A cell of a workbook can have at most 1 MB.</source>
        <translation>Une cellule de classeur peut faire au plus 1 Mo.</translation>
    </message>
    <message>
        <source>The workbook could not be written whole. The temporary folder may be full, or there may be a limit on the size of files. Make room, or export it as CSV.</source>
        <translation>Le classeur n’a pas pu être écrit en entier. Le dossier temporaire est peut-être plein, ou la taille des fichiers limitée. Fais de la place, ou exporte en CSV.</translation>
    </message>
</context>
<context>
    <name>parlour::AnswerFigures</name>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>Answers. %1</source>
        <translation>Réponses. %1</translation>
    </message>
    <message>
        <source>In each pupil’s own trials: %1</source>
        <translation>Dans les essais de chaque élève&#xa0;: %1</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>exactement %1</translation>
    </message>
    <message>
        <source>Dot plot. %1. Pupils: %2, from %3 to %4. %5</source>
        <translation>Diagramme en points. %1. Élèves&#xa0;: %2, de %3 à %4. %5</translation>
    </message>
</context>
<context>
    <name>parlour::AnswerInput</name>
    <message>
        <source>Your answer</source>
        <translation>Ta réponse</translation>
    </message>
    <message>
        <source>Write a sentence or two.</source>
        <translation>Écris une ou deux phrases.</translation>
    </message>
</context>
<context>
    <name>parlour::AnswersPage</name>
    <message>
        <source>Answers</source>
        <translation>Réponses</translation>
    </message>
    <message>
        <source>Written answers</source>
        <translation>Réponses rédigées</translation>
    </message>
    <message>
        <source>Written answers will be here.</source>
        <translation>Les réponses rédigées s’afficheront ici.</translation>
    </message>
    <message>
        <source>Count hands…</source>
        <translation>Compter les mains…</translation>
    </message>
    <message>
        <source>This lesson has no questions. Set again… can add some.</source>
        <translation>Cette leçon n’a pas de questions. «&#xa0;Redonner…&#xa0;» permet d’en ajouter.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Juste</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>La réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>juste&#xa0;: %1 sur %2</translation>
    </message>
</context>
<context>
    <name>parlour::BarList</name>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
</context>
<context>
    <name>parlour::BigCard</name>
    <message>
        <source>A card with a Yellow side and a Red side</source>
        <translation>Une carte avec une face Jaune et une face Rouge</translation>
    </message>
</context>
<context>
    <name>parlour::CardDropTab</name>
    <message>
        <source>Start game</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Welcome to the Game</source>
        <translation>Bienvenue dans le jeu</translation>
    </message>
    <message>
        <source>Here is how the game is played:</source>
        <translation>Voici comment on joue :</translation>
    </message>
    <message>
        <source>How many times should each player drop the card?</source>
        <translation>Combien de fois chaque joueur lâche-t-il la carte ?</translation>
    </message>
    <message>
        <source>against</source>
        <translation>contre</translation>
    </message>
    <message>
        <source>Drop card</source>
        <translation>Lâcher</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Drop all</source>
        <translation>Tout lâcher</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Finir</translation>
    </message>
    <message>
        <source>Play Again?</source>
        <translation>Rejouer ?</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Autre partie</translation>
    </message>
    <message>
        <source>I hope you enjoyed the game. Come back soon.</source>
        <translation>J’espère que le jeu t’a plu. À bientôt !</translation>
    </message>
    <message>
        <source>%1,</source>
        <translation>%1,</translation>
    </message>
    <message>
        <source>The result of the game is:</source>
        <translation>Résultat de la partie :</translation>
    </message>
</context>
<context>
    <name>parlour::CardRow</name>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
</context>
<context>
    <name>parlour::CatalogueTab</name>
    <message>
        <source>Games</source>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Submit score…</source>
        <translation>Noter un score…</translation>
    </message>
    <message>
        <source>Delete game…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Téléch.</translation>
    </message>
    <message>
        <source>The report is on the clipboard.</source>
        <translation>Le rapport est dans le presse-papiers.</translation>
    </message>
    <message>
        <source>Add game…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Add sample game</source>
        <translation>Jeu d’exemple</translation>
    </message>
    <message>
        <source>Managers…</source>
        <translation>Responsables…</translation>
    </message>
    <message>
        <source>Record download</source>
        <translation>Noter un téléch.</translation>
    </message>
    <message>
        <source>Edit game…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Export report…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Créer un PDF…</translation>
    </message>
    <message>
        <source>Edit game</source>
        <translation>Modifier le jeu</translation>
    </message>
    <message>
        <source>Add game</source>
        <translation>Ajouter un jeu</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Cost in pence</source>
        <translation>Prix en pence</translation>
    </message>
    <message>
        <source>Nobody yet</source>
        <translation>Encore personne</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Manager</source>
        <translation>Responsable</translation>
    </message>
    <message>
        <source>Submit score</source>
        <translation>Noter un score</translation>
    </message>
    <message>
        <source>Player’s name</source>
        <translation>Nom du joueur</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>That is a new best score!</source>
        <translation>C’est un nouveau record !</translation>
    </message>
    <message>
        <source>That does not beat the best score.</source>
        <translation>Cela ne bat pas le record.</translation>
    </message>
    <message>
        <source>Delete “%1” from the catalogue?</source>
        <translation>Supprimer « %1 » du catalogue ?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Manage…</source>
        <translation>Gérer…</translation>
    </message>
</context>
<context>
    <name>parlour::ChancesBar</name>
    <message>
        <source>Chance of ending, from here</source>
        <translation>Chances de finir, à ce stade</translation>
    </message>
    <message>
        <source>Chance of winning from here</source>
        <translation>Chances de gagner à ce stade</translation>
    </message>
    <message>
        <source>Above 0</source>
        <translation>Plus de 0</translation>
    </message>
    <message>
        <source>Below 0</source>
        <translation>Sous 0</translation>
    </message>
    <message>
        <source>On 0</source>
        <translation>À 0</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
</context>
<context>
    <name>parlour::ChoicePage</name>
    <message>
        <source>What would you do?</source>
        <translation>Que ferais-tu&#xa0;?</translation>
    </message>
    <message>
        <source>There is a better choice.</source>
        <translation>Il y a un meilleur choix.</translation>
    </message>
    <message>
        <source>Yes, that is the best choice.</source>
        <translation>Oui, c’est le meilleur choix.</translation>
    </message>
    <message>
        <source>Yes, that is as good as this.</source>
        <translation>Oui, c’est aussi bien que ceci.</translation>
    </message>
    <message>
        <source>Yes, that is nearly as good as this.</source>
        <translation>Oui, c’est presque aussi bien que ceci.</translation>
    </message>
    <message>
        <source>Your try, “%1”, costs %2.</source>
        <translation>Ton essai, %1, coûte %2.</translation>
    </message>
</context>
<context>
    <name>parlour::ClassBox</name>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Aucune classe</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
</context>
<context>
    <name>parlour::ClassDialog</name>
    <message>
        <source>Class figures</source>
        <translation>Chiffres de la classe</translation>
    </message>
    <message>
        <source>Class view</source>
        <translation>Vue de classe</translation>
    </message>
    <message>
        <source>Export the class view</source>
        <translation>Exporter la vue de classe</translation>
    </message>
    <message>
        <source>class</source>
        <translation>classe</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Export CSV…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Créer un PDF…</translation>
    </message>
    <message>
        <source>What to count</source>
        <translation>Quoi compter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>No match fits the filters. Play some games, or import your pupils’ histories.</source>
        <translation>Aucune partie ne correspond aux filtres. Fais quelques parties, ou importe les historiques de tes élèves.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Exact value</source>
        <translation>Valeur exacte</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Toute la classe</translation>
    </message>
    <message>
        <source>Matches of any date</source>
        <translation>Parties de toutes les dates</translation>
    </message>
    <message>
        <source>Matches of %1</source>
        <translation>Parties du %1</translation>
    </message>
    <message>
        <source>Matches from %1 to %2</source>
        <translation>Parties du %1 au %2</translation>
    </message>
    <message>
        <source>Outcome: %1</source>
        <translation>Résultat : %1</translation>
    </message>
    <message>
        <source>Export as workbook…</source>
        <translation>En classeur…</translation>
    </message>
    <message>
        <source>Cost of choices</source>
        <translation>Coût des choix</translation>
    </message>
</context>
<context>
    <name>parlour::ClassListDialog</name>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>Last name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Gamer tag</source>
        <translation>Pseudo</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Importer une liste de classe</translation>
    </message>
    <message>
        <source>The list has a heading</source>
        <translation>La liste a un en-tête</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Non utilisée</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>Nom complet</translation>
    </message>
    <message>
        <source>Last name, then first</source>
        <translation>Nom, puis prénom</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>It is not clear which columns hold the names. Choose them above.</source>
        <translation>On ne sait pas quelles colonnes contiennent les noms. Choisis-les ci-dessus.</translation>
    </message>
    <message>
        <source>Skipped. %1</source>
        <translation>Ignorée. %1</translation>
    </message>
    <message>
        <source>Will be added</source>
        <translation>À ajouter</translation>
    </message>
    <message>
        <source>Already known</source>
        <translation>Déjà connu</translation>
    </message>
    <message>
        <source>Merge repeats</source>
        <translation>Fusionner les doublons</translation>
    </message>
    <message>
        <source>Into the class</source>
        <translation>Dans la classe</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) may be known already.</source>
        <translation>
            <numerusform>%Ln nom est peut-être déjà connu.</numerusform>
            <numerusform>%Ln noms sont peut-être déjà connus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Already known, and will be in %1</source>
        <translation>Déjà connu, et sera en %1</translation>
    </message>
    <message>
        <source>Will be added to %1</source>
        <translation>Sera ajouté à %1</translation>
    </message>
    <message>
        <source>%1. Or is this %2?</source>
        <translation>%1. Ou est-ce %2 ?</translation>
    </message>
    <message>
        <source>Include hidden rows</source>
        <translation>Inclure les lignes masquées</translation>
    </message>
</context>
<context>
    <name>parlour::CoachPanel</name>
    <message>
        <source>These are the exact chances if everybody plays their best from here. After the game, see how much was luck.</source>
        <translation>Voici les chances exactes si chacun joue au mieux à partir d’ici. Après la partie, tu verras la part de la chance.</translation>
    </message>
    <message>
        <source>Pages of the coach</source>
        <translation>Pages du coach</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Cette partie</translation>
    </message>
    <message>
        <source>This page gives advice. If you look now, the game is marked as helped.</source>
        <translation>Cette page donne des conseils. Si tu regardes maintenant, la partie sera marquée comme aidée.</translation>
    </message>
    <message>
        <source>Look anyway</source>
        <translation>Regarder quand même</translation>
    </message>
    <message>
        <source>Expected final score</source>
        <translation>Score final attendu</translation>
    </message>
    <message>
        <source>Expected final score, before that choice</source>
        <translation>Score final attendu, avant ce choix</translation>
    </message>
    <message>
        <source>These are the chances if everybody plays on for points. In the ending, the coach plays to win.</source>
        <translation>Voici les chances si tout le monde continue à jouer pour les points. En fin de partie, le coach joue pour gagner.</translation>
    </message>
    <message>
        <source>This is the average final score if the rest is played for the most points.</source>
        <translation>C’est le score final moyen si la suite est jouée pour le plus de points.</translation>
    </message>
</context>
<context>
    <name>parlour::CoachedTab</name>
    <message>
        <source>Play anyway</source>
        <translation>Jouer quand même</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Réfléchir encore</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>There is nothing to choose yet.</source>
        <translation>Il n’y a encore rien à choisir.</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>Laisse-moi réfléchir…</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Vraiment&#xa0;?</translation>
    </message>
    <message>
        <source>That choice would give up your last chance of winning.</source>
        <translation>Ce choix te ferait perdre ta dernière chance de gagner.</translation>
    </message>
    <message>
        <source>That choice would cost you %1.</source>
        <translation>Ce choix te coûterait %1.</translation>
    </message>
    <message>
        <source>Roll first.</source>
        <translation>Lance d’abord.</translation>
    </message>
</context>
<context>
    <name>parlour::DesignEditor</name>
    <message>
        <source>Make it a mystery</source>
        <translation>En faire un mystère</translation>
    </message>
    <message>
        <source>Change the experiment</source>
        <translation>Modifier l’expérience</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>What to look for</source>
        <translation>Quoi chercher</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Ajouter une étape</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>Retirer cette étape</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Noter</translation>
    </message>
    <message>
        <source>Prizes…</source>
        <translation>Gains…</translation>
    </message>
    <message>
        <source>Word that reveals it</source>
        <translation>Mot qui le révèle</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Surprends-moi</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Étape %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>This tree has too many branches to read.</source>
        <translation>Cet arbre a trop de branches pour être lu.</translation>
    </message>
</context>
<context>
    <name>parlour::DesignShelf</name>
    <message>
        <source>Experiment</source>
        <translation>Expérience</translation>
    </message>
    <message>
        <source>Open an experiment…</source>
        <translation>Ouvrir une expérience…</translation>
    </message>
    <message>
        <source>Open an experiment</source>
        <translation>Ouvrir une expérience</translation>
    </message>
    <message>
        <source>Experiments (*.parlour)</source>
        <translation>Expériences (*.parlour)</translation>
    </message>
    <message>
        <source>Save this experiment…</source>
        <translation>Enregistrer cette expérience…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Fichier…</translation>
    </message>
    <message>
        <source>Save this experiment</source>
        <translation>Enregistrer cette expérience</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Enregistré : %1</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Créer…</translation>
    </message>
</context>
<context>
    <name>parlour::DeviceView</name>
    <message>
        <source>Coin</source>
        <translation>Pièce</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Dé</translation>
    </message>
    <message>
        <source>Spinner</source>
        <translation>Roue</translation>
    </message>
    <message>
        <source>Bag</source>
        <translation>Sac</translation>
    </message>
    <message>
        <source>%1 times.</source>
        <translation>%1 fois.</translation>
    </message>
    <message>
        <source>%1 draws, each put back.</source>
        <translation>%1 tirages avec remise.</translation>
    </message>
    <message>
        <source>%1 draws, not put back.</source>
        <translation>%1 tirages sans remise.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message numerus="yes">
        <source>a pack of %Ln card(s)</source>
        <translation>
            <numerusform>un jeu de %Ln carte</numerusform>
            <numerusform>un jeu de %Ln cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, after %2</source>
        <translation>%1, après %2</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>après %1</translation>
    </message>
    <message>
        <source>worth %1</source>
        <translation>vaut %1</translation>
    </message>
</context>
<context>
    <name>parlour::DiceRow</name>
    <message>
        <source>Die %1</source>
        <translation>Dé %1</translation>
    </message>
    <message>
        <source>%1 (kept)</source>
        <translation>%1 (gardé)</translation>
    </message>
    <message>
        <source>Shows %1</source>
        <translation>Montre %1</translation>
    </message>
    <message>
        <source>The dice show %1</source>
        <translation>Les dés montrent %1</translation>
    </message>
    <message>
        <source>Dice, ready to roll</source>
        <translation>Dés prêts à être lancés</translation>
    </message>
    <message>
        <source>Kept dice</source>
        <translation>Dés gardés</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Touche %1</translation>
    </message>
    <message>
        <source>%1 (lit)</source>
        <translation>%1 (allumé)</translation>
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
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Ready to roll</source>
        <translation>Prêt à lancer</translation>
    </message>
    <message>
        <source>Check the dice</source>
        <translation>Vérifie les dés</translation>
    </message>
    <message>
        <source>Roll %1</source>
        <translation>Lancer %1 fois</translation>
    </message>
    <message>
        <source>%1 sides</source>
        <translation>%1 faces</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>Un dé</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>Deux dés</translation>
    </message>
    <message>
        <source>Three dice</source>
        <translation>Trois dés</translation>
    </message>
    <message>
        <source>Best three of four</source>
        <translation>Les 3 meilleurs sur 4</translation>
    </message>
</context>
<context>
    <name>parlour::DiceTray</name>
    <message>
        <source>%1 (dropped)</source>
        <translation>%1 (écarté)</translation>
    </message>
    <message>
        <source>The dice show %1</source>
        <translation>Les dés montrent %1</translation>
    </message>
    <message>
        <source>Dice, ready to roll</source>
        <translation>Dés prêts à être lancés</translation>
    </message>
    <message>
        <source>%1 (rolled again)</source>
        <translation>%1 (relancé)</translation>
    </message>
</context>
<context>
    <name>parlour::EventForm</name>
    <message>
        <source>New event</source>
        <translation>Nouvel événement</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>for example, one of each</source>
        <translation>par exemple, un de chaque</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>From words</source>
        <translation>Avec des mots</translation>
    </message>
    <message>
        <source>By ticking results</source>
        <translation>En cochant des résultats</translation>
    </message>
</context>
<context>
    <name>parlour::EventPicker</name>
    <message>
        <source>alone</source>
        <translation>seul</translation>
    </message>
    <message>
        <source>and</source>
        <translation>et</translation>
    </message>
    <message>
        <source>or</source>
        <translation>ou</translation>
    </message>
    <message>
        <source>given</source>
        <translation>sachant</translation>
    </message>
    <message>
        <source>How A and B are joined</source>
        <translation>Comment A et B sont reliés</translation>
    </message>
    <message>
        <source>Chance of</source>
        <translation>Chances de</translation>
    </message>
    <message>
        <source>not</source>
        <translation>non</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>non %1</translation>
    </message>
</context>
<context>
    <name>parlour::EventWords</name>
    <message>
        <source>Add a part</source>
        <translation>Ajouter une partie</translation>
    </message>
    <message>
        <source>Remove the last</source>
        <translation>Retirer la dernière</translation>
    </message>
    <message>
        <source>%1 is</source>
        <translation>%1 est</translation>
    </message>
    <message>
        <source>%1 is not</source>
        <translation>%1 n’est pas</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>au moins</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>au plus</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>exactement</translation>
    </message>
    <message>
        <source>the result is at least</source>
        <translation>le résultat est au moins</translation>
    </message>
    <message>
        <source>the result is at most</source>
        <translation>le résultat est au plus</translation>
    </message>
    <message>
        <source>the result is exactly</source>
        <translation>le résultat est exactement</translation>
    </message>
    <message>
        <source>All of these (and)</source>
        <translation>Toutes à la fois (et)</translation>
    </message>
    <message>
        <source>Any of these (or)</source>
        <translation>Au moins une (ou)</translation>
    </message>
    <message>
        <source>How the parts are joined</source>
        <translation>Comment les parties sont liées</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>Number in part %1</source>
        <translation>Nombre de la partie %1</translation>
    </message>
    <message>
        <source>Outcome in part %1</source>
        <translation>Issue de la partie %1</translation>
    </message>
</context>
<context>
    <name>parlour::ExperimentCard</name>
    <message>
        <source>The result: %1.</source>
        <translation>Le résultat&#xa0;: %1.</translation>
    </message>
    <message>
        <source>One fair die with %1 sides is rolled.</source>
        <translation>On lance un dé équilibré à %1 faces.</translation>
    </message>
    <message>
        <source>%1 fair dice with %2 sides are rolled. The result is their total.</source>
        <translation>On lance %1 dés équilibrés à %2 faces. Le résultat est leur somme.</translation>
    </message>
    <message>
        <source>These dice are rolled: %1. The result is their total.</source>
        <translation>On lance ces dés&#xa0;: %1. Le résultat est leur somme.</translation>
    </message>
    <message>
        <source>%1: %2. What is counted: %3.</source>
        <translation>%1&#xa0;: %2. Ce que l’on compte&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The result is 1 for “%1”, and otherwise 0.</source>
        <translation>Le résultat est 1 pour «&#xa0;%1&#xa0;», et 0 sinon.</translation>
    </message>
    <message>
        <source>%1 What is counted: %2.</source>
        <translation>%1 Ce que l’on compte&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>parlour::Exporter</name>
    <message>
        <source>Export history</source>
        <translation>Exporter l’historique</translation>
    </message>
    <message>
        <source>history</source>
        <translation>historique</translation>
    </message>
    <message>
        <source>Export players</source>
        <translation>Exporter les joueurs</translation>
    </message>
    <message>
        <source>players</source>
        <translation>joueurs</translation>
    </message>
    <message>
        <source>Export the report on %1</source>
        <translation>Exporter le rapport sur %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Enregistré : %1</translation>
    </message>
</context>
<context>
    <name>parlour::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>Open a &amp;lesson or an experiment…</source>
        <translation>Ou&amp;vrir une leçon ou une expérience…</translation>
    </message>
    <message>
        <source>Import a &amp;class list…</source>
        <translation>Importer une &amp;liste de classe…</translation>
    </message>
    <message>
        <source>P&amp;aste a class list</source>
        <translation>C&amp;oller une liste de classe</translation>
    </message>
    <message>
        <source>&amp;Import histories…</source>
        <translation>&amp;Importer des historiques…</translation>
    </message>
    <message>
        <source>Export history as &amp;workbook…</source>
        <translation>Exporter l’historique en cl&amp;asseur…</translation>
    </message>
    <message>
        <source>Export &amp;history as CSV…</source>
        <translation>Exporter l’&amp;historique en CSV…</translation>
    </message>
    <message>
        <source>Export history as &amp;text…</source>
        <translation>Exporter l’historique en &amp;texte…</translation>
    </message>
    <message>
        <source>Export players as w&amp;orkbook…</source>
        <translation>Exporter les &amp;joueurs en classeur…</translation>
    </message>
    <message>
        <source>Export &amp;players…</source>
        <translation>Exporter les jo&amp;ueurs…</translation>
    </message>
    <message>
        <source>Export catalogue &amp;report…</source>
        <translation>Exporter le rapport du &amp;catalogue…</translation>
    </message>
    <message>
        <source>Export catalogue report as P&amp;DF…</source>
        <translation>Exporter le rapport du catalogue en P&amp;DF…</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>&amp;Sauvegarder…</translation>
    </message>
    <message>
        <source>Re&amp;store…</source>
        <translation>&amp;Restaurer…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
</context>
<context>
    <name>parlour::FilterBar</name>
    <message>
        <source>All games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>Any outcome</source>
        <translation>Toute issue</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Toute date</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>7 derniers jours</translation>
    </message>
    <message>
        <source>Between two dates</source>
        <translation>Entre deux dates</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Au</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Issue</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Dates</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tous</translation>
    </message>
</context>
<context>
    <name>parlour::FiveDiceTab</name>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Perfect games</source>
        <translation>Parties parfaites</translation>
    </message>
    <message>
        <source>Roll 1 die</source>
        <translation>Lancer 1 dé</translation>
    </message>
    <message>
        <source>Roll %1 dice</source>
        <translation>Lancer %1 dés</translation>
    </message>
    <message>
        <source>The highest total wins.</source>
        <translation>Le plus haut total gagne.</translation>
    </message>
    <message>
        <source>%1, fill a box</source>
        <translation>%1, remplis une case</translation>
    </message>
    <message>
        <source>%1, one roll left</source>
        <translation>%1, encore un lancer</translation>
    </message>
    <message>
        <source>%1, two rolls left</source>
        <translation>%1, encore deux lancers</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>Au tour de %1</translation>
    </message>
    <message>
        <source>Roll up to three times, then fill a box.</source>
        <translation>Lance jusqu’à trois fois, puis remplis une case.</translation>
    </message>
    <message>
        <source>Five alike again! Any box wins %1 more.</source>
        <translation>Encore cinq pareils&#xa0;! Chaque case rapporte %1 de plus.</translation>
    </message>
    <message>
        <source>Click a box on the card.</source>
        <translation>Clique sur une case de la feuille.</translation>
    </message>
    <message>
        <source>Click dice to keep them, or fill a box.</source>
        <translation>Clique sur des dés à garder, ou sur une case.</translation>
    </message>
    <message>
        <source>%L1 in %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>As the dice lie</source>
        <translation>Avec les dés tels qu’ils sont</translation>
    </message>
    <message>
        <source>Next roll, with no dice kept</source>
        <translation>Prochain lancer, sans rien garder</translation>
    </message>
    <message>
        <source>Next roll, with %1 kept</source>
        <translation>Prochain lancer, en gardant %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>%1 gets %2 extra!</source>
        <translation>%1 gagne %2 en plus&#xa0;!</translation>
    </message>
</context>
<context>
    <name>parlour::FruitDiceTab</name>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Roll all</source>
        <translation>Tout lancer</translation>
    </message>
    <message>
        <source>Ten rolls each. Most points wins.</source>
        <translation>Dix lancers chacun. Le meilleur total gagne.</translation>
    </message>
    <message>
        <source>%1, roll %2 of 10</source>
        <translation>%1, lancer %2 sur 10</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <translation>Place vide</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
</context>
<context>
    <name>parlour::FruitRow</name>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
</context>
<context>
    <name>parlour::GameCard</name>
    <message>
        <source>Play %1</source>
        <translation>Jouer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
</context>
<context>
    <name>parlour::GameTab</name>
    <message>
        <source>Abandon this game? It will not be kept in the history.</source>
        <translation>Abandonner cette partie ? Elle ne sera pas gardée dans l’historique.</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Abandon game</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Add a seat</source>
        <translation>Ajouter une place</translation>
    </message>
    <message>
        <source>Remove a seat</source>
        <translation>Retirer une place</translation>
    </message>
</context>
<context>
    <name>parlour::Hands</name>
    <message>
        <source>Your hand shows %1, and the computer’s shows %2</source>
        <translation>Ta main montre %1, et celle de l’ordinateur montre %2</translation>
    </message>
    <message>
        <source>Two fists, ready to throw</source>
        <translation>Deux poings, prêts à jouer</translation>
    </message>
</context>
<context>
    <name>parlour::HandsForm</name>
    <message>
        <source>Count hands</source>
        <translation>Compter les mains</translation>
    </message>
    <message>
        <source>Hands for %1</source>
        <translation>Mains levées pour «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Type how many hands go up for each answer.</source>
        <translation>Saisis le nombre de mains levées pour chaque réponse.</translation>
    </message>
    <message>
        <source>Another answer</source>
        <translation>Autre réponse</translation>
    </message>
    <message>
        <source>Hands for that</source>
        <translation>Mains pour celle-ci</translation>
    </message>
</context>
<context>
    <name>parlour::HistoryModel</name>
    <message>
        <source>Finished</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Issue</translation>
    </message>
</context>
<context>
    <name>parlour::HistoryPreview</name>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) cannot be imported. The reasons head the list.</source>
        <translation>
            <numerusform>%Ln fichier ne peut pas être importé. Les raisons sont en tête de liste.</numerusform>
            <numerusform>%Ln fichiers ne peuvent pas être importés. Les raisons sont en tête de liste.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import histories</source>
        <translation>Importer des historiques</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>%1: known by ID</source>
        <translation>%1 : reconnu par son ID</translation>
    </message>
    <message>
        <source>%1: matched to the only player of that name</source>
        <translation>%1 : associé au seul joueur de ce nom</translation>
    </message>
    <message>
        <source>%1: will be added</source>
        <translation>%1 : à ajouter</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Match names within</source>
        <translation>Chercher les noms dans</translation>
    </message>
    <message>
        <source>Name in the file</source>
        <translation>Nom dans le fichier</translation>
    </message>
    <message>
        <source>%1: is %2, as you said</source>
        <translation>%1 : c’est %2, comme indiqué</translation>
    </message>
    <message>
        <source>%1. Or is this %2?</source>
        <translation>%1. Ou est-ce %2 ?</translation>
    </message>
</context>
<context>
    <name>parlour::HistoryTab</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jouées</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Nulles</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totaux</translation>
    </message>
    <message>
        <source>Move by move</source>
        <translation>Coup par coup</translation>
    </message>
    <message>
        <source>Choose a match to see its moves.</source>
        <translation>Choisis une partie pour voir ses coups.</translation>
    </message>
    <message>
        <source>Delete matches…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Class view…</source>
        <translation>Vue de classe…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Export CSV…</translation>
    </message>
    <message>
        <source>Export as text…</source>
        <translation>Export texte…</translation>
    </message>
    <message>
        <source>Listing was cancelled, so these are the matches from before.</source>
        <translation>Le chargement a été annulé : voici donc la liste précédente.</translation>
    </message>
    <message>
        <source>Each player’s totals appear here once they have finished a game.</source>
        <translation>Les totaux de chaque joueur s’affichent ici dès sa première partie terminée.</translation>
    </message>
    <message>
        <source>Descending</source>
        <translation>Décroissant</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Trier par</translation>
    </message>
    <message>
        <source>No match fits these filters. Widen them to see more.</source>
        <translation>Aucune partie ne correspond à ces filtres. Élargis-les pour en voir plus.</translation>
    </message>
    <message>
        <source>No matches yet. Finish a game in one of the first tabs, and it will be here.</source>
        <translation>Pas encore de partie. Termines-en une dans l’un des premiers onglets, et elle sera ici.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln match(es) from the history?</source>
        <translation>
            <numerusform>Supprimer %Ln partie de l’historique ?</numerusform>
            <numerusform>Supprimer %Ln parties de l’historique ?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Deleting matches. Play is paused until this is done.</source>
        <translation>Suppression des parties. Le jeu est en pause en attendant.</translation>
    </message>
    <message>
        <source>Export as workbook…</source>
        <translation>En classeur…</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Analyse…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>A picture of the moves</source>
        <translation>Une image des coups</translation>
    </message>
</context>
<context>
    <name>parlour::HoldMap</name>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Ton score</translation>
    </message>
    <message>
        <source>The other score</source>
        <translation>Le score adverse</translation>
    </message>
    <message>
        <source>The dot: with %1 against %2, hold on %3.</source>
        <translation>Le point : à %1 contre %2, garde à %3.</translation>
    </message>
    <message>
        <source>The dot: with %1 against %2, never hold. Go for the goal.</source>
        <translation>Le point : à %1 contre %2, ne garde jamais. Vise l’objectif.</translation>
    </message>
    <message>
        <source>A map of when to hold. The further behind you are, the more you should risk; near the goal, never hold.</source>
        <translation>Une carte pour savoir quand garder. Plus tu es en retard, plus il faut oser ; près de l’objectif, ne garde jamais.</translation>
    </message>
    <message>
        <source>The colour gives the smallest pile that is worth holding.</source>
        <translation>La couleur indique la plus petite pile qu’il vaut mieux garder.</translation>
    </message>
</context>
<context>
    <name>parlour::HomeTab</name>
    <message>
        <source>Teaching a class?</source>
        <translation>Tu enseignes&#xa0;?</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Ce mois-ci</translation>
    </message>
</context>
<context>
    <name>parlour::IdentityBox</name>
    <message>
        <source>Take the suggestion</source>
        <translation>Accepter la suggestion</translation>
    </message>
    <message>
        <source>A new player</source>
        <translation>Un nouveau joueur</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>Qui est-ce ?</translation>
    </message>
</context>
<context>
    <name>parlour::Importer</name>
    <message>
        <source>Import a class list</source>
        <translation>Importer une liste de classe</translation>
    </message>
    <message>
        <source>Import histories</source>
        <translation>Importer des historiques</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>Le texte collé</translation>
    </message>
    <message>
        <source>Reading the class list…</source>
        <translation>Lecture de la liste de classe…</translation>
    </message>
    <message>
        <source>Checking the files. Play is paused until this is done.</source>
        <translation>Vérification des fichiers. Le jeu est en pause en attendant.</translation>
    </message>
    <message>
        <source>Importing. Play is paused until this is done.</source>
        <translation>Import en cours. Le jeu est en pause en attendant.</translation>
    </message>
    <message>
        <source>Lists (*.xlsx *.xlsm *.ods *.csv *.txt *.tsv)</source>
        <translation>Listes (*.xlsx *.xlsm *.ods *.csv *.txt *.tsv)</translation>
    </message>
    <message>
        <source>Histories (*.xlsx *.xlsm *.ods *.csv)</source>
        <translation>Historiques (*.xlsx *.xlsm *.ods *.csv)</translation>
    </message>
</context>
<context>
    <name>parlour::InboxWatcher</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Et %Ln autre.</numerusform>
            <numerusform>Et %Ln autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over – %1</source>
        <translation>Ignoré – %1</translation>
    </message>
</context>
<context>
    <name>parlour::Job</name>
    <message>
        <source>Something unexpected went wrong: %1</source>
        <translation>Un problème inattendu est survenu : %1</translation>
    </message>
</context>
<context>
    <name>parlour::JobBar</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>parlour::Keeper</name>
    <message>
        <source>There is no backup for today. %1</source>
        <translation>Il n’y a pas de sauvegarde pour aujourd’hui. %1</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Sauvegarde…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Enregistré : %1</translation>
    </message>
    <message>
        <source>Restoring. Play is paused until this is done.</source>
        <translation>Restauration. Le jeu est en pause en attendant.</translation>
    </message>
    <message>
        <source>Restored %1</source>
        <translation>Restauré : %1</translation>
    </message>
    <message>
        <source>To keep what was in it, choose Back up in the File menu before you close this window.</source>
        <translation>Pour garder son contenu, fais une sauvegarde depuis le menu Fichier avant de fermer cette fenêtre.</translation>
    </message>
    <message>
        <source>What was in it has been backed up. Start Parlour again to restore it.</source>
        <translation>Son contenu a été sauvegardé. Relance Parlour pour le restaurer.</translation>
    </message>
    <message>
        <source>Restoring replaces all players, games and matches with those in the backup. What is here now is backed up first.</source>
        <translation>La restauration remplace tous les joueurs, jeux et parties par ceux de la sauvegarde. Les données actuelles sont d’abord sauvegardées.</translation>
    </message>
</context>
<context>
    <name>parlour::LabPages</name>
    <message>
        <source>Show the table</source>
        <translation>Voir le tableau</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Arbre</translation>
    </message>
    <message>
        <source>Two-way</source>
        <translation>Croisé</translation>
    </message>
    <message>
        <source>Venn</source>
        <translation>Venn</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Bénéfice</translation>
    </message>
    <message>
        <source>This tree has too many branches to read.</source>
        <translation>Cet arbre a trop de branches pour être lu.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>Remove event</source>
        <translation>Retirer A</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>À trous</translation>
    </message>
    <message>
        <source>Uncover next</source>
        <translation>Dévoiler</translation>
    </message>
    <message>
        <source>New event…</source>
        <translation>Événement…</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>Fractions</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Décimaux</translation>
    </message>
    <message>
        <source>Percentages</source>
        <translation>Pourcentages</translation>
    </message>
    <message>
        <source>Frequencies, out of</source>
        <translation>Effectifs, sur</translation>
    </message>
    <message>
        <source>Show as</source>
        <translation>Afficher en</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>Type a whole number of trials. Until then it is %L1.</source>
        <translation>Saisis un nombre entier d’essais. En attendant, c’est %L1.</translation>
    </message>
    <message>
        <source>Click a box in the diagram, or press Uncover next.</source>
        <translation>Clique sur une case du diagramme ou sur Dévoiler.</translation>
    </message>
    <message>
        <source>Remove the event “%1”?</source>
        <translation>Retirer l’événement «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>parlour::LabTab</name>
    <message>
        <source>Draw</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <translation>Tirer %1 fois</translation>
    </message>
    <message>
        <source>Predict…</source>
        <translation>Prédire…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Guess…</source>
        <translation>Deviner…</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Révéler</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>You paid %L1 and won %L2.</source>
        <translation>Tu as payé %L1 et gagné %L2.</translation>
    </message>
    <message>
        <source>Your guess – %1</source>
        <translation>Ton idée – %1</translation>
    </message>
    <message>
        <source>Show what is really inside?</source>
        <translation>Montrer ce qu’il y a vraiment dedans&#xa0;?</translation>
    </message>
    <message>
        <source>Make up a row…</source>
        <translation>Inventer…</translation>
    </message>
    <message>
        <source>Another mystery</source>
        <translation>Autre mystère</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>Lancer %1 fois</translation>
    </message>
    <message>
        <source>Roll %1</source>
        <translation>Lancer %1 fois</translation>
    </message>
    <message>
        <source>Spin %1</source>
        <translation>Tourner %1 fois</translation>
    </message>
    <message>
        <source>New experiment</source>
        <translation>Nouvelle expérience</translation>
    </message>
    <message numerus="yes">
        <source>Left out, since what it spoke of is gone: %n event(s) or question(s).</source>
        <translation>
            <numerusform>Retiré, car son objet a disparu&#xa0;: %n événement ou question.</numerusform>
            <numerusform>Retirés, car leur objet a disparu&#xa0;: %n événements ou questions.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not quite. Would more tries have helped?</source>
        <translation>Pas tout à fait. Plus d’essais auraient-ils aidé&#xa0;?</translation>
    </message>
    <message>
        <source>You guessed it! Try another mystery?</source>
        <translation>Tu as deviné&#xa0;! Un autre mystère&#xa0;?</translation>
    </message>
    <message>
        <source>Another experiment has that title and keeps its tries, so this one is called “%1”.</source>
        <translation>Une autre expérience a ce titre et garde ses essais, donc celle-ci s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>parlour::LadderRow</name>
    <message>
        <source>Challenge %1 at %2</source>
        <translation>Défier %1 (%2)</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Battu</translation>
    </message>
    <message>
        <source>Next to beat</source>
        <translation>Prochain à battre</translation>
    </message>
</context>
<context>
    <name>parlour::Launcher</name>
    <message>
        <source>Parlour is already open. Look for its window.</source>
        <translation>Parlour est déjà ouvert. Cherche sa fenêtre.</translation>
    </message>
    <message>
        <source>If it is replaced, the damaged file is kept in the same folder under a new name.</source>
        <translation>S’il est remplacé, le fichier abîmé est gardé dans le même dossier sous un autre nom.</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Repartir de zéro</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Play without saving</source>
        <translation>Jouer sans enregistrer</translation>
    </message>
    <message>
        <source>Restoring. Play is paused until this is done.</source>
        <translation>Restauration. Le jeu est en pause en attendant.</translation>
    </message>
    <message>
        <source>Its backups are still here, and they stay even if you start afresh.</source>
        <translation>Ses sauvegardes sont toujours là, et le restent même si tu repars de zéro.</translation>
    </message>
</context>
<context>
    <name>parlour::LessonBoard</name>
    <message>
        <source>Reveal</source>
        <translation>Révéler</translation>
    </message>
    <message>
        <source>Hand out…</source>
        <translation>Distribuer…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>%1 of %2 have handed in</source>
        <translation>%1 sur %2 ont rendu</translation>
    </message>
    <message>
        <source>Hide the odds</source>
        <translation>Masquer les chances</translation>
    </message>
    <message>
        <source>Hide names</source>
        <translation>Masquer les noms</translation>
    </message>
    <message>
        <source>Views of the lesson</source>
        <translation>Vues de la leçon</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Réponses</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Carnet de notes</translation>
    </message>
    <message>
        <source>Some files could not be used. Show the names to see which.</source>
        <translation>Certains fichiers n’ont pas pu être utilisés. Affiche les noms pour voir lesquels.</translation>
    </message>
</context>
<context>
    <name>parlour::LessonFigure</name>
    <message>
        <source>The results will be here.</source>
        <translation>Les résultats s’afficheront ici.</translation>
    </message>
    <message>
        <source>%1: seen %2</source>
        <translation>%1 : vu %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln vote(s)</source>
        <translation>
            <numerusform>%Ln vote</numerusform>
            <numerusform>%Ln votes</numerusform>
        </translation>
    </message>
    <message>
        <source>exact %1</source>
        <translation>exact %1</translation>
    </message>
    <message>
        <source>Bar chart. %1</source>
        <translation>Diagramme en barres. %1</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exact</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>Votes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trial(s) each</source>
        <translation>
            <numerusform>%Ln essai chacun</numerusform>
            <numerusform>%Ln essais chacun</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::LessonForm</name>
    <message>
        <source>Set a lesson</source>
        <translation>Préparer une leçon</translation>
    </message>
    <message>
        <source>Ask for a prediction first</source>
        <translation>Demander d’abord une prédiction</translation>
    </message>
    <message>
        <source>Pupils work on their own computers</source>
        <translation>Les élèves travaillent sur leurs ordinateurs</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Activité</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Trials for each pupil</source>
        <translation>Essais par élève</translation>
    </message>
    <message>
        <source>For that, one file is written to a folder that they can reach. It holds the pupils’ names. Otherwise you type in their tallies.</source>
        <translation>Pour cela, un fichier est écrit dans un dossier qui leur est accessible. Il contient les noms des élèves. Sinon, tu saisis leurs effectifs.</translation>
    </message>
    <message>
        <source>Hand out…</source>
        <translation>Distribuer…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>%1: which result is likeliest?</source>
        <translation>%1 : quel résultat est le plus probable ?</translation>
    </message>
    <message>
        <source>Tell pupils at once how they did</source>
        <translation>Dire tout de suite aux élèves si c’est juste</translation>
    </message>
    <message>
        <source>%1: was it luck or skill?</source>
        <translation>%1&#xa0;: chance ou habileté&#xa0;?</translation>
    </message>
</context>
<context>
    <name>parlour::LessonsTab</name>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>New lesson…</source>
        <translation>Nouvelle leçon…</translation>
    </message>
    <message>
        <source>Set again…</source>
        <translation>Redonner…</translation>
    </message>
    <message>
        <source>Delete lesson…</source>
        <translation>Supprimer la leçon…</translation>
    </message>
    <message>
        <source>One question for the whole class</source>
        <translation>Une question pour toute la classe</translation>
    </message>
    <message>
        <source>Are you a pupil? Open the file that your teacher has given you.</source>
        <translation>Tu es élève ? Ouvre le fichier que ton professeur t’a donné.</translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <translation>Ouvrir une leçon…</translation>
    </message>
    <message>
        <source>A lesson is for a class, and there is none yet. Import a class list and name its class, or move some players to a class in the Players tab.</source>
        <translation>Une leçon s’adresse à une classe, et il n’y en a pas encore. Importe une liste et nomme sa classe, ou mets des joueurs dans une classe depuis l’onglet Joueurs.</translation>
    </message>
    <message>
        <source>Import a class list…</source>
        <translation>Importer une liste…</translation>
    </message>
    <message>
        <source>Choose a folder that your pupils can reach</source>
        <translation>Choisis un dossier accessible à tes élèves</translation>
    </message>
    <message>
        <source>Hand out</source>
        <translation>Distribuer</translation>
    </message>
    <message>
        <source>Setting the lesson…</source>
        <translation>Préparation de la leçon…</translation>
    </message>
    <message>
        <source>The file holds the pupils’ names. Handed out as %1</source>
        <translation>Le fichier contient les noms des élèves. Distribué sous %1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Deleting the lesson…</source>
        <translation>Suppression de la leçon…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hand-in(s) read.</source>
        <translation>
            <numerusform>%Ln travail rendu lu.</numerusform>
            <numerusform>%Ln travaux rendus lus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready lessons…</source>
        <translation>Leçons prêtes…</translation>
    </message>
    <message>
        <source>Delete this lesson, with its votes, tallies and marks? Its matches stay in the history, and its files in their folder.</source>
        <translation>Supprimer cette leçon, avec ses votes, ses effectifs et ses notes&#xa0;? Ses parties restent dans l’historique, et ses fichiers dans leur dossier.</translation>
    </message>
    <message>
        <source>Hand a lesson out to a shared folder or a stick, watch the results and the answers come in, and then reveal the odds.</source>
        <translation>Distribue une leçon dans un dossier partagé ou sur une clé, regarde arriver les résultats et les réponses, puis révèle les chances.</translation>
    </message>
</context>
<context>
    <name>parlour::MainWindow</name>
    <message>
        <source>Parlour (not saving)</source>
        <translation>Parlour (sans enregistrement)</translation>
    </message>
    <message>
        <source>Playing without saving: everything is gone when this window closes.</source>
        <translation>Tu joues sans enregistrer : tout disparaîtra à la fermeture de cette fenêtre.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Catalogue</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Open a lesson or an experiment</source>
        <translation>Ouvrir une leçon ou une expérience</translation>
    </message>
    <message>
        <source>Lessons and experiments (*.parlour)</source>
        <translation>Leçons et expériences (*.parlour)</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Close the lesson first.</source>
        <translation>Ferme d’abord la leçon.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
</context>
<context>
    <name>parlour::ManagersDialog</name>
    <message>
        <source>Managers</source>
        <translation>Responsables</translation>
    </message>
    <message>
        <source>Surname</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Manager ID</source>
        <translation>Identifiant</translation>
    </message>
    <message>
        <source>There are no managers yet. Press Add to enter one.</source>
        <translation>Il n’y a pas encore de responsable. Appuie sur Ajouter pour en saisir un.</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Manager</source>
        <translation>Responsable</translation>
    </message>
    <message>
        <source>Delete %1? Their games stay, without a manager.</source>
        <translation>Supprimer %1 ? Ses jeux restent, sans responsable.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>parlour::MarkbookPage</name>
    <message>
        <source>Nothing so far</source>
        <translation>Rien pour l’instant</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Carnet de notes</translation>
    </message>
    <message>
        <source>Export the markbook</source>
        <translation>Exporter le carnet de notes</translation>
    </message>
    <message>
        <source>Export as workbook…</source>
        <translation>En classeur…</translation>
    </message>
    <message>
        <source>Marks will be here once the class has had a lesson with questions.</source>
        <translation>Les notes s’afficheront ici quand la classe aura fait une leçon avec des questions.</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>Correction…</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>En tout</translation>
    </message>
    <message>
        <source>Tick written answers (%1)…</source>
        <translation>Corriger les réponses (%1)…</translation>
    </message>
    <message>
        <source>Written answers…</source>
        <translation>Réponses rédigées…</translation>
    </message>
    <message>
        <source>What the class gets wrong</source>
        <translation>Les erreurs de la classe</translation>
    </message>
    <message>
        <source>What %1 gets wrong</source>
        <translation>%1&#xa0;: ses erreurs</translation>
    </message>
    <message>
        <source>Questions right at the first go. ✎ marks a written answer to tick.</source>
        <translation>Questions réussies du premier coup. ✎ signale une réponse rédigée à corriger.</translation>
    </message>
</context>
<context>
    <name>parlour::MonthFigure</name>
    <message>
        <source>best</source>
        <translation>au top</translation>
    </message>
    <message>
        <source>better</source>
        <translation>en progrès</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>stable</translation>
    </message>
    <message>
        <source>slipping</source>
        <translation>en baisse</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>Best %1 scores</source>
        <translation>Records&#xa0;: %1</translation>
    </message>
    <message>
        <source>Finish a game, and this shows who won, who had the luck and who chose best.</source>
        <translation>Finis une partie, et tu verras ici qui a gagné, qui a eu de la chance et qui a le mieux choisi.</translation>
    </message>
    <message>
        <source>%1: won %2, luck %3, choices %4.</source>
        <translation>%1&#xa0;: gagnées %2, chance %3, choix %4.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Luck: games with lucky dice, minus games with unlucky dice.
Choices: “best” made the smallest mistakes. The others are compared with their own earlier games.</source>
        <translation>«&#xa0;Chance&#xa0;»&#xa0;: les parties avec de bons dés, moins celles avec de mauvais dés.
«&#xa0;Choix&#xa0;»&#xa0;: en tête, qui a fait les plus petites erreurs. Les autres sont comparés à leurs propres parties passées.</translation>
    </message>
</context>
<context>
    <name>parlour::NumberInput</name>
    <message>
        <source>Your answer</source>
        <translation>Ta réponse</translation>
    </message>
    <message>
        <source>A fraction, a decimal or a percentage</source>
        <translation>Une fraction, un décimal ou un pourcentage</translation>
    </message>
    <message>
        <source>A number of times</source>
        <translation>Un nombre de fois</translation>
    </message>
</context>
<context>
    <name>parlour::OddsCharts</name>
    <message>
        <source>Seen against exact</source>
        <translation>Observé et exact</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Barres</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendance</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>View of the odds</source>
        <translation>Vue des chances</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>exactement</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>au moins</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>au plus</translation>
    </message>
    <message>
        <source>Chosen result</source>
        <translation>Résultat choisi</translation>
    </message>
    <message>
        <source>Chance of</source>
        <translation>Chances de</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Save the odds</source>
        <translation>Enregistrer les chances</translation>
    </message>
    <message>
        <source>Copy chart</source>
        <translation>Copier le graphique</translation>
    </message>
    <message>
        <source>Save chart as PNG…</source>
        <translation>Enregistrer le graphique en PNG…</translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation>Enregistrer le graphique</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Copier le tableau</translation>
    </message>
    <message>
        <source>Save table as CSV…</source>
        <translation>Enregistrer le tableau en CSV…</translation>
    </message>
    <message>
        <source>Save table</source>
        <translation>Enregistrer le tableau</translation>
    </message>
    <message>
        <source>Save report as PDF…</source>
        <translation>Enregistrer le rapport en PDF…</translation>
    </message>
    <message>
        <source>Save report</source>
        <translation>Enregistrer le rapport</translation>
    </message>
    <message>
        <source>Save table as workbook…</source>
        <translation>Enregistrer le tableau en classeur…</translation>
    </message>
    <message>
        <source>Play or simulate to see what comes up.</source>
        <translation>Joue ou simule pour voir ce qui sort.</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>Regarder</translation>
    </message>
</context>
<context>
    <name>parlour::OddsChooser</name>
    <message>
        <source>What to count</source>
        <translation>Quoi compter</translation>
    </message>
    <message>
        <source>Seen in</source>
        <translation>Vu dans</translation>
    </message>
    <message>
        <source>Everyone’s games</source>
        <translation>Parties de tous</translation>
    </message>
    <message>
        <source>%1’s games</source>
        <translation>Parties de %1</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Real dice (typed in)</source>
        <translation>Vrais dés (saisis)</translation>
    </message>
</context>
<context>
    <name>parlour::OddsPanel</name>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>The odds will be here once the mistake on the table is put right.</source>
        <translation>Les chances s’afficheront ici une fois l’erreur sur la table corrigée.</translation>
    </message>
    <message>
        <source>These odds have not been worked out yet.</source>
        <translation>Ces chances ne sont pas encore calculées.</translation>
    </message>
    <message>
        <source>Fill the window</source>
        <translation>Remplir la fenêtre</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
</context>
<context>
    <name>parlour::OwnCounts</name>
    <message>
        <source>Your own tries: %L1</source>
        <translation>Tes propres essais&#xa0;: %L1</translation>
    </message>
</context>
<context>
    <name>parlour::Pages</name>
    <message>
        <source>Tabs</source>
        <translation>Onglets</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nouvelle partie</translation>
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
        <translation>Score final</translation>
    </message>
    <message>
        <source>Share of games</source>
        <translation>Part des parties</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>Even perfect play needs luck. This is how %L1 simulated games ended.</source>
        <translation>Même le jeu parfait a besoin de chance. Voici comment ont fini %L1 parties simulées.</translation>
    </message>
    <message>
        <source>Bar chart of the final scores of perfect games. Most lie between 200 and 300.</source>
        <translation>Diagramme en barres des scores finaux de parties parfaites. La plupart sont entre 200 et 300.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>Finish a game to see where your score stands.</source>
        <translation>Termine une partie pour voir où se situe ton score.</translation>
    </message>
</context>
<context>
    <name>parlour::PigPile</name>
    <message>
        <source>The die, ready to roll</source>
        <translation>Le dé, prêt à être lancé</translation>
    </message>
    <message>
        <source>The die shows %1. At risk: %2</source>
        <translation>Le dé montre %1. En jeu : %2</translation>
    </message>
    <message>
        <source>Nothing at risk</source>
        <translation>Rien en jeu</translation>
    </message>
    <message>
        <source>%1 lost!</source>
        <translation>%1 perdus !</translation>
    </message>
    <message>
        <source>%1 banked</source>
        <translation>%1 gardés</translation>
    </message>
    <message>
        <source>%1 at risk</source>
        <translation>%1 en jeu</translation>
    </message>
</context>
<context>
    <name>parlour::PigTab</name>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>When to hold</source>
        <translation>Quand garder</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>Stratégies</translation>
    </message>
    <message>
        <source>First to %1 wins.</source>
        <translation>Le premier à %1 gagne.</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>Au tour de %1</translation>
    </message>
    <message>
        <source>Roll as often as you dare. A 1 loses the pile.</source>
        <translation>Lance tant que tu l’oses. Un 1 fait perdre la pile.</translation>
    </message>
    <message>
        <source>%1 at risk</source>
        <translation>%1 en jeu</translation>
    </message>
    <message>
        <source>%1 goes first.</source>
        <translation>%1 commence.</translation>
    </message>
    <message>
        <source>With more than two players there is no coach, no review and no Perfect.</source>
        <translation>À plus de deux joueurs, il n’y a ni coach, ni analyse, ni Parfait.</translation>
    </message>
</context>
<context>
    <name>parlour::PigTrack</name>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1 : %2 sur %3</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerCard</name>
    <message>
        <source>No games yet. Their records will be here.</source>
        <translation>Pas encore de parties. Ses records s’afficheront ici.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Forme</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Won %L1 of %L2</source>
        <translation>Gagné %L1 sur %L2</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Record %L1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Solved %L1 of %L2</source>
        <translation>Résolu %L1 sur %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln fois</numerusform>
            <numerusform>%Ln fois</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::PlayerPage</name>
    <message>
        <source>After a few games of Pig or Five Dice, this shows whether their choices are improving.</source>
        <translation>Après quelques parties de Cochon ou de Cinq dés, on voit ici si ses choix s’améliorent.</translation>
    </message>
    <message>
        <source>Too few games to tell yet</source>
        <translation>Encore trop peu de parties</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>En progrès</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Pas de changement net</translation>
    </message>
    <message>
        <source>Choices have cost more lately</source>
        <translation>Ses choix coûtent plus ces derniers temps</translation>
    </message>
    <message>
        <source>What a choice cost in %1; lower is better</source>
        <translation>Coût d’un choix à %1 ; plus bas, c’est mieux</translation>
    </message>
    <message>
        <source>The last games</source>
        <translation>Les dernières parties</translation>
    </message>
    <message>
        <source>Select one player to see their page.</source>
        <translation>Sélectionne un joueur pour voir sa page.</translation>
    </message>
    <message>
        <source>Lessons: %1 of %2 questions right. Lately: %3</source>
        <translation>Questions réussies dans les leçons&#xa0;: %1 sur %2. Récemment&#xa0;: %3</translation>
    </message>
    <message>
        <source>Goes wrong most often: %1</source>
        <translation>Erreurs les plus fréquentes&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerPicker</name>
    <message>
        <source>Add a player with +</source>
        <translation>Ajoute un joueur avec +</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nouveau joueur</translation>
    </message>
    <message>
        <source>Enter a player’s first name:</source>
        <translation>Écris le prénom d’un joueur :</translation>
    </message>
    <message>
        <source>Enter a player’s last name:</source>
        <translation>Écris le nom d’un joueur :</translation>
    </message>
    <message>
        <source>%1 (computer)</source>
        <translation>%1 (ordinateur)</translation>
    </message>
</context>
<context>
    <name>parlour::PlayersTab</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Nobody is here yet. Type a full name above and press Add player, or import a class list.</source>
        <translation>Il n’y a encore personne. Écris un nom complet ci-dessus et appuie sur Ajouter, ou importe une liste de classe.</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>Nom complet</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Import a class list…</source>
        <translation>Importer une liste…</translation>
    </message>
    <message>
        <source>Export players…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>Last name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Gamer tag</source>
        <translation>Pseudo</translation>
    </message>
    <message>
        <source>Tag number</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>Generate tag</source>
        <translation>Créer un pseudo</translation>
    </message>
    <message>
        <source>Save changes</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Delete player…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Enregistré.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Export as workbook…</source>
        <translation>En classeur…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Move to a class…</source>
        <translation>Changer de classe…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Fusionner…</translation>
    </message>
    <message>
        <source>Delete these…</source>
        <translation>Les supprimer…</translation>
    </message>
    <message>
        <source>Remove this class…</source>
        <translation>Retirer la classe…</translation>
    </message>
    <message>
        <source>Nobody fits this search.</source>
        <translation>Personne ne correspond à cette recherche.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>any</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>Choose a face…</source>
        <translation>Choisir un avatar…</translation>
    </message>
    <message>
        <source>Delete %1? Their name, tag, face, puzzles, answers and marks are erased, and their unfinished matches are discarded. Finished matches stay, under “Deleted player”.</source>
        <translation>Supprimer %1&#xa0;? Son nom, son pseudo, son avatar, ses énigmes, ses réponses, ses notes et ses parties en cours seront effacés. Les parties terminées restent, sous «&#xa0;Joueur supprimé&#xa0;».</translation>
    </message>
</context>
<context>
    <name>parlour::PortraitDialog</name>
    <message>
        <source>A face for %1</source>
        <translation>Un avatar pour %1</translation>
    </message>
    <message>
        <source>Initials</source>
        <translation>Initiales</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Dessin</translation>
    </message>
</context>
<context>
    <name>parlour::Prediction</name>
    <message>
        <source>Predict</source>
        <translation>Prédire</translation>
    </message>
    <message>
        <source>How many times in 100?</source>
        <translation>Combien de fois sur 100&#xa0;?</translation>
    </message>
    <message>
        <source>You predicted “%1” %2 times in 100.</source>
        <translation>Tu as prédit «&#xa0;%1&#xa0;» %2 fois sur 100.</translation>
    </message>
    <message>
        <source>Exact: %1 (%2).</source>
        <translation>Exact&#xa0;: %1 (%2).</translation>
    </message>
    <message>
        <source>What happens?</source>
        <translation>Que se passe-t-il ?</translation>
    </message>
</context>
<context>
    <name>parlour::PrintDialog</name>
    <message>
        <source>Print or save</source>
        <translation>Imprimer ou enregistrer</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Fiche d’activité</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Sheet to print</source>
        <translation>Feuille à imprimer</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Format du papier</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Créer un PDF…</translation>
    </message>
    <message>
        <source>Export results as workbook…</source>
        <translation>Exporter les résultats en classeur…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Impression…</translation>
    </message>
    <message>
        <source>This computer has no printer. Save the page as PDF instead.</source>
        <translation>Cet ordinateur n’a pas d’imprimante. Enregistre plutôt la page en PDF.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versions</translation>
    </message>
    <message>
        <source>Save for a colleague</source>
        <translation>Enregistrer pour un collègue</translation>
    </message>
    <message>
        <source>Save for a colleague…</source>
        <translation>Pour un collègue…</translation>
    </message>
    <message>
        <source>The experiment stays as it is, since your own words or answers may depend on it. Only Parlour’s own questions get fresh numbers.</source>
        <translation>L’expérience reste telle quelle, car tes propres textes ou réponses peuvent en dépendre. Seules les questions de Parlour reçoivent de nouveaux nombres.</translation>
    </message>
    <message>
        <source>Each has fresh numbers, as far as there are any to change. The key has the same versions.</source>
        <translation>Chacune a de nouveaux nombres, s’il y en a à changer. Le corrigé a les mêmes versions.</translation>
    </message>
</context>
<context>
    <name>parlour::PrizeBoard</name>
    <message>
        <source>6 wins 10 points, 5 wins 10 and an apple, 2 and 4 win 5, 1 and 3 lose 15.</source>
        <translation>6 rapporte 10 points, 5 rapporte 10 et une pomme, 2 et 4 rapportent 5, 1 et 3 font perdre 15.</translation>
    </message>
</context>
<context>
    <name>parlour::Profit</name>
    <message>
        <source>Games: %L1. Profit so far: %2.</source>
        <translation>Parties&#xa0;: %L1. Bénéfice jusqu’ici&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Expected gain of one game: %1.</source>
        <translation>Gain espéré par partie&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It is a fair game.</source>
        <translation>Le jeu est équitable.</translation>
    </message>
    <message>
        <source>In the long run, it is worth playing.</source>
        <translation>À la longue, cela vaut la peine.</translation>
    </message>
    <message>
        <source>In the long run, it is not worth playing.</source>
        <translation>À la longue, cela ne vaut pas la peine.</translation>
    </message>
    <message>
        <source>Play or simulate, and watch your profit.</source>
        <translation>Joue ou simule, et regarde ton bénéfice.</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Observé</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Espéré</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Bénéfice</translation>
    </message>
    <message>
        <source>Line chart of the running profit.</source>
        <translation>Courbe du bénéfice cumulé.</translation>
    </message>
    <message>
        <source>If your guess is right:</source>
        <translation>Si ton hypothèse est juste :</translation>
    </message>
</context>
<context>
    <name>parlour::PupilDesk</name>
    <message>
        <source>Next pupil</source>
        <translation>Élève suivant</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>Fermer la leçon</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Qui es-tu ?</translation>
    </message>
    <message>
        <source>%1, which will come up most often?</source>
        <translation>%1, qu’est-ce qui sortira le plus souvent ?</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Rendre</translation>
    </message>
    <message>
        <source>Handing in…</source>
        <translation>Remise du travail…</translation>
    </message>
    <message>
        <source>Handed in. Thank you, %1!</source>
        <translation>Travail rendu. Merci, %1 !</translation>
    </message>
    <message>
        <source>Saved as %1. Give this file to your teacher.</source>
        <translation>Enregistré sous %1. Donne ce fichier à ton professeur.</translation>
    </message>
    <message>
        <source>Choose another folder for your work</source>
        <translation>Choisis un autre dossier pour ton travail</translation>
    </message>
    <message>
        <source>Take the lesson back</source>
        <translation>Récupérer la leçon</translation>
    </message>
    <message>
        <source>This computer has the class, but has lost this lesson. If you are its teacher, take it back, and the hand-ins will count.</source>
        <translation>Cet ordinateur a la classe, mais il a perdu cette leçon. Si tu es son professeur, récupère-la, et les travaux rendus compteront.</translation>
    </message>
    <message>
        <source>What this computer had stored has changed. Press your name to go on.</source>
        <translation>Ce que cet ordinateur avait enregistré a changé. Appuie sur ton nom pour continuer.</translation>
    </message>
    <message>
        <source>%1 is still at work here. Next pupil or Close the lesson makes room for somebody else.</source>
        <translation>%1 travaille encore ici. «&#xa0;Élève suivant&#xa0;» ou «&#xa0;Fermer la leçon&#xa0;» laisse la place à quelqu’un d’autre.</translation>
    </message>
    <message>
        <source>All done, %1!</source>
        <translation>C’est terminé, %1&#xa0;!</translation>
    </message>
    <message>
        <source>Nearly there, %1.</source>
        <translation>Tu y es presque, %1.</translation>
    </message>
    <message>
        <source>Questions answered: %1 of %2. Trials made: %3 of %4.</source>
        <translation>Questions traitées&#xa0;: %1 sur %2. Essais faits&#xa0;: %3 sur %4.</translation>
    </message>
    <message>
        <source>The dots above lead back. You can hand in now, and again later.</source>
        <translation>Les points du haut permettent de revenir en arrière. Tu peux rendre ton travail maintenant, et de nouveau plus tard.</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Question %1</translation>
    </message>
    <message>
        <source>The trials</source>
        <translation>Les essais</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>La fin</translation>
    </message>
    <message>
        <source>%1 · question %2 of %3</source>
        <translation>%1 · question %2 sur %3</translation>
    </message>
</context>
<context>
    <name>parlour::PuzzleCard</name>
    <message>
        <source>Next puzzle</source>
        <translation>Énigme suivante</translation>
    </message>
    <message>
        <source>Whose puzzles</source>
        <translation>Pour qui sont les énigmes</translation>
    </message>
    <message>
        <source>Today’s five</source>
        <translation>Les cinq du jour</translation>
    </message>
    <message>
        <source>Type a name to get some puzzles.</source>
        <translation>Écris un nom pour avoir des énigmes.</translation>
    </message>
    <message>
        <source>Puzzles, some from your own games</source>
        <translation>Des énigmes, parfois de tes parties</translation>
    </message>
    <message>
        <source>Done for today! More if you like.</source>
        <translation>Fini pour aujourd’hui&#xa0;! Encore une&#xa0;?</translation>
    </message>
</context>
<context>
    <name>parlour::PuzzleDesk</name>
    <message>
        <source>Let me think…</source>
        <translation>Laisse-moi réfléchir…</translation>
    </message>
    <message>
        <source>Leave the puzzles</source>
        <translation>Quitter les énigmes</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Énigme suivante</translation>
    </message>
    <message>
        <source>From one of your own games</source>
        <translation>Tirée d’une de tes parties</translation>
    </message>
    <message>
        <source>In the game:</source>
        <translation>Dans la partie&#xa0;:</translation>
    </message>
    <message>
        <source>That was today’s five, and you solved %1.</source>
        <translation>C’étaient les cinq du jour, et tu en as résolu %1.</translation>
    </message>
</context>
<context>
    <name>parlour::PuzzlePage</name>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Try again: %1 of %2</source>
        <translation>Nouvel essai&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Make your choice on the table. This is only a try, and nothing is saved.</source>
        <translation>Fais ton choix sur la table. Ce n’est qu’un essai, et rien n’est enregistré.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>parlour::PuzzleProgress</name>
    <message>
        <source>%1, level %2</source>
        <translation>%1, niveau %2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Solved today: %1 of %2.</source>
        <translation>Résolues aujourd’hui&#xa0;: %1 sur %2.</translation>
    </message>
</context>
<context>
    <name>parlour::QuestionForm</name>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Build the event</source>
        <translation>Construire l’événement</translation>
    </message>
    <message>
        <source>Build the second event</source>
        <translation>Construire le second événement</translation>
    </message>
    <message>
        <source>Ask for</source>
        <translation>On demande</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>Second event</source>
        <translation>Second événement</translation>
    </message>
    <message>
        <source>Out of how many trials</source>
        <translation>Sur combien d’essais</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Énoncé</translation>
    </message>
    <message>
        <source>Options, one to a line</source>
        <translation>Propositions, une par ligne</translation>
    </message>
    <message>
        <source>Right option</source>
        <translation>Bonne proposition</translation>
    </message>
    <message>
        <source>Your own answer or reason</source>
        <translation>Ta réponse ou justification</translation>
    </message>
    <message>
        <source>It is shown with the working. You can leave it out.</source>
        <translation>Elle s’affiche avec la solution. Tu peux l’omettre.</translation>
    </message>
    <message>
        <source>A chance</source>
        <translation>Une probabilité</translation>
    </message>
    <message>
        <source>A chance, given a second event</source>
        <translation>Une probabilité conditionnelle</translation>
    </message>
    <message>
        <source>How often to expect it</source>
        <translation>Combien de fois s’y attendre</translation>
    </message>
    <message>
        <source>Which of two is likelier</source>
        <translation>Lequel des deux est le plus probable</translation>
    </message>
    <message>
        <source>A tree</source>
        <translation>Un arbre de probabilités</translation>
    </message>
    <message>
        <source>A two-way table</source>
        <translation>Un tableau croisé</translation>
    </message>
    <message>
        <source>A Venn diagram</source>
        <translation>Un diagramme de Venn</translation>
    </message>
    <message>
        <source>The likeliest result</source>
        <translation>Le résultat le plus probable</translation>
    </message>
    <message>
        <source>What is in the mystery</source>
        <translation>Le contenu du mystère</translation>
    </message>
    <message>
        <source>The best move</source>
        <translation>Le meilleur coup</translation>
    </message>
    <message>
        <source>One of your options</source>
        <translation>Une de tes propositions</translation>
    </message>
    <message>
        <source>An explanation in words</source>
        <translation>Une explication rédigée</translation>
    </message>
    <message>
        <source>Build…</source>
        <translation>Construire…</translation>
    </message>
    <message>
        <source>(not in this experiment)</source>
        <translation>(pas dans cette expérience)</translation>
    </message>
    <message>
        <source>New event</source>
        <translation>Nouvel événement</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>for example, one of each</source>
        <translation>par exemple, un de chaque</translation>
    </message>
    <message>
        <source>None: it is an opinion</source>
        <translation>Aucune&#xa0;: c’est une opinion</translation>
    </message>
    <message>
        <source>Leave it empty for chances</source>
        <translation>Laisse vide pour des probabilités</translation>
    </message>
</context>
<context>
    <name>parlour::QuestionList</name>
    <message>
        <source>Suggest questions</source>
        <translation>Suggérer des questions</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Une autre</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Replace it with another suggestion</source>
        <translation>La remplacer par une autre suggestion</translation>
    </message>
    <message>
        <source>The suggestions are all there. Add… and Another offer more.</source>
        <translation>Toutes les suggestions sont là. «&#xa0;Ajouter…&#xa0;» et «&#xa0;Une autre&#xa0;» en offrent davantage.</translation>
    </message>
    <message>
        <source>There is no other suggestion.</source>
        <translation>Il n’y a pas d’autre suggestion.</translation>
    </message>
    <message>
        <source>▶ The trials</source>
        <translation>▶ Les essais</translation>
    </message>
    <message>
        <source>▶ The trials, with no questions yet</source>
        <translation>▶ Les essais, encore sans questions</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>La réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>Here that is certain or impossible.</source>
        <translation>Ici, c’est certain ou impossible.</translation>
    </message>
</context>
<context>
    <name>parlour::QuestionPage</name>
    <message>
        <source>Show me how</source>
        <translation>Montre-moi</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Save my answer</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Make your choice on the table.</source>
        <translation>Fais ton choix sur la table.</translation>
    </message>
    <message>
        <source>Nothing has changed since your last go.</source>
        <translation>Rien n’a changé depuis ta dernière tentative.</translation>
    </message>
    <message>
        <source>Fill in a box first.</source>
        <translation>Remplis d’abord une case.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>That has not been counted, so have another go.</source>
        <translation>Cela n’a pas été compté, alors réessaie.</translation>
    </message>
    <message>
        <source>Your answer could not be saved.</source>
        <translation>Ta réponse n’a pas pu être enregistrée.</translation>
    </message>
    <message>
        <source>Saved for your teacher. Here is one good answer:</source>
        <translation>Enregistrée pour ton professeur. Voici une bonne réponse possible&#xa0;:</translation>
    </message>
    <message>
        <source>Your answer is saved.</source>
        <translation>Ta réponse est enregistrée.</translation>
    </message>
    <message>
        <source>Your choice is saved: %1</source>
        <translation>Ton choix est enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>C’est juste&#xa0;!</translation>
    </message>
    <message>
        <source>Yes, now you have it.</source>
        <translation>Oui, cette fois c’est bon.</translation>
    </message>
    <message>
        <source>This is how it is filled in.</source>
        <translation>Voici comment le compléter.</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>La réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>Saved so far. Fill in the rest.</source>
        <translation>Enregistré jusqu’ici. Complète le reste.</translation>
    </message>
    <message>
        <source>Right so far. Fill in the rest.</source>
        <translation>Juste jusqu’ici. Complète le reste.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Pas tout à fait.</translation>
    </message>
    <message>
        <source>There is a better choice than “%1”.</source>
        <translation>Il y a un meilleur choix que «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Have another go, or try the experiment and see.</source>
        <translation>Réessaie, ou fais l’expérience pour voir.</translation>
    </message>
    <message>
        <source>Have another go.</source>
        <translation>Réessaie.</translation>
    </message>
    <message>
        <source>Give up and see the answer</source>
        <translation>Abandonner et voir la réponse</translation>
    </message>
</context>
<context>
    <name>parlour::QuestionSheet</name>
    <message>
        <source>Answer:</source>
        <translation>Réponse&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>Play %Ln game(s), and tally what comes up.</source>
        <translation>
            <numerusform>Joue %Ln partie et note ce qui sort.</numerusform>
            <numerusform>Joue %Ln parties et note ce qui sort.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln trial(s), and tally what comes up.</source>
        <translation>
            <numerusform>Fais %Ln essai et note ce qui sort.</numerusform>
            <numerusform>Fais %Ln essais et note ce qui sort.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a mystery. Reveal it on the board, and then print the key again.</source>
        <translation>C’est un mystère. Révèle-le au tableau, puis réimprime le corrigé.</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>There is no one right answer.</source>
        <translation>Il n’y a pas une seule bonne réponse.</translation>
    </message>
    <message>
        <source>Look out for: %1</source>
        <translation>Erreurs à surveiller&#xa0;: %1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nom :</translation>
    </message>
    <message>
        <source>The experiment</source>
        <translation>L’expérience</translation>
    </message>
    <message>
        <source>Which result will come up most often?</source>
        <translation>Quel résultat sortira le plus souvent&#xa0;?</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
</context>
<context>
    <name>parlour::RankingList</name>
    <message>
        <source>best</source>
        <translation>le mieux</translation>
    </message>
    <message>
        <source>Where each choice leads, on average</source>
        <translation>Où mène chaque choix, en moyenne</translation>
    </message>
    <message>
        <source>%1 after each choice</source>
        <translation>%1 après chaque choix</translation>
    </message>
</context>
<context>
    <name>parlour::ReadChoicesBar</name>
    <message>
        <source>Western European</source>
        <translation>Europe occidentale</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turc</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Balte</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grec</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hébreu</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabe</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chinois</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonais</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coréen</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Sheet of %1</source>
        <translation>Feuille de %1</translation>
    </message>
</context>
<context>
    <name>parlour::RecentRolls</name>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>Your rolls will be here.</source>
        <translation>Tes lancers s’afficheront ici.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln roll(s)</source>
        <translation>
            <numerusform>%Ln lancer</numerusform>
            <numerusform>%Ln lancers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::RecentRounds</name>
    <message>
        <source>The last rounds: %1</source>
        <translation>Les dernières manches : %1</translation>
    </message>
</context>
<context>
    <name>parlour::RestoreDialog</name>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Backups (*.db)</source>
        <translation>Sauvegardes (*.db)</translation>
    </message>
    <message>
        <source>There are no automatic backups. If you have saved one, choose Another file.</source>
        <translation>Il n’y a pas de sauvegarde automatique. Si tu en as enregistré une, choisis Autre fichier.</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Autre fichier…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Quotidienne</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>Avant une mise à jour</translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation>Avant une restauration</translation>
    </message>
    <message>
        <source>When the file vanished</source>
        <translation>À la disparition du fichier</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Endommagée</translation>
    </message>
    <message>
        <source>Cannot be used</source>
        <translation>Inutilisable</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>En bon état</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Restore the latest backup</source>
        <translation>Restaurer la dernière sauvegarde</translation>
    </message>
</context>
<context>
    <name>parlour::ResultsPage</name>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Travail</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>Choose which counts…</source>
        <translation>Choisir lequel compte…</translation>
    </message>
    <message>
        <source>Type in tallies…</source>
        <translation>Saisir des effectifs…</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Rendu</translation>
    </message>
    <message>
        <source>The class’s tries: %L1</source>
        <translation>Essais de la classe : %L1</translation>
    </message>
    <message>
        <source>%1 has handed in other work too. It counts only if you choose it.</source>
        <translation>%1 a aussi rendu un autre travail. Il ne compte que si tu le choisis.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>en attente</translation>
    </message>
    <message>
        <source>%1 · said %2</source>
        <translation>%1 · a dit %2</translation>
    </message>
</context>
<context>
    <name>parlour::RetryDialog</name>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Yes, that is the best choice.</source>
        <translation>Oui, c’est le meilleur choix.</translation>
    </message>
    <message>
        <source>What would you do?</source>
        <translation>Que ferais-tu ?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>There is a better choice.</source>
        <translation>Il y a un meilleur choix.</translation>
    </message>
</context>
<context>
    <name>parlour::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>parlour::ReviewView</name>
    <message>
        <source>Whose game</source>
        <translation>Pour qui</translation>
    </message>
    <message>
        <source>Save the game report</source>
        <translation>Enregistrer le rapport de la partie</translation>
    </message>
    <message>
        <source>game report</source>
        <translation>rapport de partie</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>Chance ou talent ?</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Créer un PDF…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Choix %1</translation>
    </message>
    <message>
        <source>%1 It cost %2.</source>
        <translation>%1 Cela a coûté %2.</translation>
    </message>
    <message>
        <source>Not one choice could have been better.</source>
        <translation>Aucun choix n’aurait pu être meilleur.</translation>
    </message>
    <message>
        <source>Choices to try again</source>
        <translation>Des choix à refaire</translation>
    </message>
    <message>
        <source>Move by move</source>
        <translation>Coup par coup</translation>
    </message>
    <message>
        <source>%1 Your choice cost %2.</source>
        <translation>%1 Ton choix a coûté %2.</translation>
    </message>
    <message>
        <source>%1 That gave up %2, but it was played to win.</source>
        <translation>%1 Cela a cédé %2, mais c’était joué pour gagner.</translation>
    </message>
    <message>
        <source>In the game:</source>
        <translation>Dans la partie&#xa0;:</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>No mistake cost more than a trifle.</source>
        <translation>Aucune erreur n’a coûté plus qu’une broutille.</translation>
    </message>
    <message>
        <source>No choice hurt the chance of winning.</source>
        <translation>Aucun choix n’a nui à la chance de gagner.</translation>
    </message>
    <message>
        <source>%1 That gave up %2, but the game was already decided.</source>
        <translation>%1 Cela a cédé %2, mais la partie était déjà jouée.</translation>
    </message>
</context>
<context>
    <name>parlour::RockPaperScissorsTab</name>
    <message>
        <source>Forget me</source>
        <translation>Oublie-moi</translation>
    </message>
    <message>
        <source>Recent rounds</source>
        <translation>Dernières manches</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Type in &apos;rock&apos; &apos;paper&apos; or &apos;scissors&apos; to play.</source>
        <translation>Écris « pierre », « feuille » ou « ciseaux » pour jouer.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Pierre</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Ciseaux</translation>
    </message>
    <message>
        <source>The Learner has forgotten you. Your history is still there.</source>
        <translation>L’Apprenti a tout oublié de toi. Ton historique est toujours là.</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>L’ordinateur</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Welcome to Rock Paper Scissors!</source>
        <translation>Bienvenue à Pierre-feuille-ciseaux !</translation>
    </message>
    <message>
        <source>The Learner expected rock %1, paper %2, scissors %3.</source>
        <translation>L’Apprenti prévoyait pierre %1, feuille %2, ciseaux %3.</translation>
    </message>
    <message numerus="yes">
        <source>The Learner remembers %Ln round(s) of yours.</source>
        <translation>
            <numerusform>L’Apprenti se souvient de %Ln manche avec toi.</numerusform>
            <numerusform>L’Apprenti se souvient de %Ln manches avec toi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose Rock, Paper or Scissors to play your first round.</source>
        <translation>Choisis Pierre, Feuille ou Ciseaux pour jouer ta première manche.</translation>
    </message>
    <message>
        <source>Challenge the Learner</source>
        <translation>Défier l’Apprenti</translation>
    </message>
    <message>
        <source>It learns your habits. Can you stay unpredictable?</source>
        <translation>Il apprend tes habitudes. Sauras-tu rester imprévisible ?</translation>
    </message>
    <message>
        <source>The Learner</source>
        <translation>L’Apprenti</translation>
    </message>
    <message>
        <source>Playing the Learner</source>
        <translation>Contre l’Apprenti</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
</context>
<context>
    <name>parlour::Roster</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Gamer tag</source>
        <translation>Pseudo</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
</context>
<context>
    <name>parlour::RosterEdits</name>
    <message>
        <source>Move to a class</source>
        <translation>Changer de classe</translation>
    </message>
    <message numerus="yes">
        <source>Choose a class for %Ln player(s), or type a new one.</source>
        <translation>
            <numerusform>Choisis une classe pour %Ln joueur, ou saisis-en une nouvelle.</numerusform>
            <numerusform>Choisis une classe pour %Ln joueurs, ou saisis-en une nouvelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Merge two players</source>
        <translation>Fusionner deux joueurs</translation>
    </message>
    <message>
        <source>They become one player, with the matches of both. This cannot be undone.</source>
        <translation>Ils deviennent un seul joueur, avec les parties des deux. C’est définitif.</translation>
    </message>
    <message>
        <source>Name to keep</source>
        <translation>Nom à garder</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Remove a class</source>
        <translation>Retirer une classe</translation>
    </message>
    <message>
        <source>Erase their results too</source>
        <translation>Effacer aussi leurs résultats</translation>
    </message>
    <message>
        <source>Erase the same from the automatic backups, for good</source>
        <translation>Effacer la même chose des sauvegardes automatiques, pour de bon</translation>
    </message>
    <message>
        <source>Remove the class</source>
        <translation>Retirer la classe</translation>
    </message>
    <message>
        <source>Changing the players. Play is paused until this is done.</source>
        <translation>Modification des joueurs. Le jeu est en pause jusqu’à la fin.</translation>
    </message>
    <message>
        <source>The class has gone, but these files may still hold its names. Delete any that you do not need.</source>
        <translation>La classe est retirée, mais ces fichiers contiennent peut-être encore ses noms. Supprime ceux dont tu n’as pas besoin.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln player(s)? Their names, tags, answers and marks are erased, and their unfinished matches are discarded. Finished matches stay, under “Deleted player”.</source>
        <translation>
            <numerusform>Supprimer %Ln joueur&#xa0;? Son nom, son pseudo, ses réponses et ses notes sont effacés, et ses parties inachevées abandonnées. Les parties finies restent, sous «&#xa0;Joueur supprimé&#xa0;».</numerusform>
            <numerusform>Supprimer %Ln joueurs&#xa0;? Leurs noms, pseudos, réponses et notes sont effacés, et leurs parties inachevées abandonnées. Les parties finies restent, sous «&#xa0;Joueur supprimé&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>The names, answers and marks of everybody in %1 will be erased. Files that were handed out, handed in or saved elsewhere are not touched.</source>
        <translation>Les noms, les réponses et les notes de tous les élèves de %1 seront effacés. Les fichiers distribués, rendus ou enregistrés ailleurs ne sont pas touchés.</translation>
    </message>
</context>
<context>
    <name>parlour::RowDialog</name>
    <message>
        <source>Real rows</source>
        <translation>Vraies suites</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>La tienne</translation>
    </message>
    <message>
        <source>Make up a row</source>
        <translation>Invente une suite</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Can you pass for chance? Type a long row out of your head, with one letter for each outcome.</source>
        <translation>Sais-tu imiter le hasard&#xa0;? Saisis de tête une longue suite, avec une lettre par issue.</translation>
    </message>
    <message>
        <source>Your row</source>
        <translation>Ta suite</translation>
    </message>
    <message>
        <source>Your longest run will be set among those of real rows.</source>
        <translation>Ta plus longue série sera comparée à celles de vraies suites.</translation>
    </message>
    <message>
        <source>It looks made up: chance gives longer runs than people dare to.</source>
        <translation>Elle semble inventée&#xa0;: le hasard fait des séries plus longues que les gens ne l’osent.</translation>
    </message>
    <message>
        <source>It looks made up: chance seldom gives so long a run.</source>
        <translation>Elle semble inventée&#xa0;: le hasard fait rarement une série aussi longue.</translation>
    </message>
    <message>
        <source>By its longest run, it could be real.</source>
        <translation>D’après sa plus longue série, elle pourrait être vraie.</translation>
    </message>
    <message>
        <source>Bar chart. %1</source>
        <translation>Diagramme en barres. %1</translation>
    </message>
    <message>
        <source>Your row of %L1 has a longest run of %L2. Of real rows, %3 have a longest run of %L2 or less, and %4 of %L2 or more.</source>
        <translation>Ta suite de %L1 a une plus longue série de %L2. Parmi les vraies suites, %3 ont une plus longue série de %L2 ou moins, et %4 de %L2 ou plus.</translation>
    </message>
</context>
<context>
    <name>parlour::RunningScore</name>
    <message numerus="yes">
        <source>Your lead is %1 after %Ln round(s). Luck alone usually stays within ±%2.</source>
        <translation>
            <numerusform>Ton avance est de %1 après %Ln manche. Le hasard seul reste en général dans ±%2.</numerusform>
            <numerusform>Ton avance est de %1 après %Ln manches. Le hasard seul reste en général dans ±%2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your lead</source>
        <translation>Ton avance</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Luck, 95 in 100</source>
        <translation>Hasard, 95 sur 100</translation>
    </message>
</context>
<context>
    <name>parlour::ScoreCard</name>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>Score card. %1</source>
        <translation>Feuille de score. %1</translation>
    </message>
    <message>
        <source>Bonus at %1</source>
        <translation>Bonus à %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Top boxes reach it: +%1</source>
        <translation>Atteint en haut&#xa0;: +%1</translation>
    </message>
    <message>
        <source>Five alike again</source>
        <translation>Encore cinq pareils</translation>
    </message>
    <message>
        <source>Each time: +%1</source>
        <translation>Chaque fois&#xa0;: +%1</translation>
    </message>
</context>
<context>
    <name>parlour::Seating</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
</context>
<context>
    <name>parlour::SeatsTable</name>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>Wins in 100</source>
        <translation>Victoires sur 100</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Own mistakes</source>
        <translation>Ses erreurs</translation>
    </message>
    <message>
        <source>Rival’s mistakes</source>
        <translation>Erreurs adverses</translation>
    </message>
    <message>
        <source>Played to win</source>
        <translation>Joué pour gagner</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
</context>
<context>
    <name>parlour::SheetParts</name>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Bâtons</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Effectif</translation>
    </message>
</context>
<context>
    <name>parlour::Shelf</name>
    <message>
        <source>%1’s turn</source>
        <translation>Au tour de %1</translation>
    </message>
    <message>
        <source>%1 has beaten %2 of %3</source>
        <translation>%1 en a battu %2 sur %3</translation>
    </message>
    <message>
        <source>Pick a robot to beat</source>
        <translation>Défie un robot</translation>
    </message>
</context>
<context>
    <name>parlour::SimulatorBar</name>
    <message>
        <source>+1 million</source>
        <translation>+1 million</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>au choix</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Démarrer</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simuler</translation>
    </message>
</context>
<context>
    <name>parlour::SittingText</name>
    <message>
        <source>%L1 won, %L2 lost, %L3 tied</source>
        <translation>Gagné %L1, perdu %L2, nul %L3</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>%1, %2, expanded</source>
        <translation>%1, %2, déplié</translation>
    </message>
    <message>
        <source>%1, %2, collapsed</source>
        <translation>%1, %2, replié</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Mean: %L1</source>
        <translation>Moyenne&#xa0;: %L1</translation>
    </message>
</context>
<context>
    <name>parlour::StatusLine</name>
    <message>
        <source>Players from class</source>
        <translation>Joueurs de la classe</translation>
    </message>
    <message>
        <source>Best so far: %1, %2</source>
        <translation>Record : %1, %2</translation>
    </message>
</context>
<context>
    <name>parlour::StepEditor</name>
    <message>
        <source>Put each back</source>
        <translation>Remettre</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Issues</translation>
    </message>
    <message>
        <source>Use a</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>How many times</source>
        <translation>Combien de fois</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Un de plus</translation>
    </message>
    <message>
        <source>One fewer</source>
        <translation>Un de moins</translation>
    </message>
    <message>
        <source>Next colour</source>
        <translation>Autre couleur</translation>
    </message>
    <message>
        <source>Add an outcome</source>
        <translation>Ajouter une issue</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>La retirer</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rouge</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleu</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>jaune</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vert</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>violet</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rose</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Parts</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Compte pour</translation>
    </message>
    <message>
        <source>Depends on the step before</source>
        <translation>Dépend de l’étape précédente</translation>
    </message>
    <message>
        <source>for example, Weather</source>
        <translation>par exemple, Temps</translation>
    </message>
    <message>
        <source>Name of the step</source>
        <translation>Nom de l’étape</translation>
    </message>
    <message>
        <source>Type counts, or chances such as 1/4, 0.25 or 25%.</source>
        <translation>Saisis des effectifs, ou des probabilités comme 1/4, 0,25 ou 25 %.</translation>
    </message>
    <message>
        <source>Pack of 52 cards</source>
        <translation>Jeu de 52 cartes</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>après %1</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Étiquettes</translation>
    </message>
</context>
<context>
    <name>parlour::StrategiesPage</name>
    <message>
        <source>Hold at</source>
        <translation>Garder à</translation>
    </message>
    <message>
        <source>Mean points of a turn</source>
        <translation>Points moyens d’un tour</translation>
    </message>
    <message>
        <source>Bar chart of the mean of a turn. Holding at 20 or 21 gives the most.</source>
        <translation>Diagramme en barres de la moyenne d’un tour. Garder à 20 ou 21 rapporte le plus.</translation>
    </message>
    <message>
        <source>Hold at %1</source>
        <translation>Garder à %1</translation>
    </message>
    <message>
        <source>Your strategy</source>
        <translation>Ta stratégie</translation>
    </message>
    <message>
        <source>against</source>
        <translation>contre</translation>
    </message>
    <message>
        <source>Simulate again</source>
        <translation>Simuler à nouveau</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>Your chance in a race to %1, and %L2 simulated games:</source>
        <translation>Ta chance dans une course à %1, et %L2 parties simulées :</translation>
    </message>
    <message>
        <source>If you start: exact %1, simulated %2</source>
        <translation>Si tu commences : exacte %1, simulée %2</translation>
    </message>
    <message>
        <source>If you go second: exact %1, simulated %2</source>
        <translation>Si tu joues en second : exacte %1, simulée %2</translation>
    </message>
    <message>
        <source>Your turns bank %L1 points on average.</source>
        <translation>Tes tours rapportent %L1 points en moyenne.</translation>
    </message>
</context>
<context>
    <name>parlour::TagFinder</name>
    <message>
        <source>Players found</source>
        <translation>Joueurs trouvés</translation>
    </message>
    <message>
        <source>Type a number to find the players whose tag holds both their last name and that number, as Bloggs50 does.</source>
        <translation>Écris un nombre pour trouver les joueurs dont le pseudo contient à la fois leur nom et ce nombre, comme Martin50.</translation>
    </message>
    <message>
        <source>Number in tag</source>
        <translation>Numéro du pseudo</translation>
    </message>
    <message>
        <source>Find players</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Nobody’s tag holds both their last name and that number.</source>
        <translation>Personne n’a un pseudo qui contient à la fois son nom et ce nombre.</translation>
    </message>
</context>
<context>
    <name>parlour::TallyField</name>
    <message>
        <source>A count for each bar, such as 4 7 5…</source>
        <translation>Un effectif par barre, comme 4 7 5…</translation>
    </message>
    <message>
        <source>Tallies</source>
        <translation>Effectifs</translation>
    </message>
</context>
<context>
    <name>parlour::ThinkersView</name>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>Cost of a choice</source>
        <translation>Coût d’un choix</translation>
    </message>
    <message>
        <source>Luck in a game</source>
        <translation>Chance par partie</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Bar chart of what each pupil’s choices cost. The lowest is the best.</source>
        <translation>Diagramme en barres du coût des choix de chaque élève. Le plus bas est le meilleur.</translation>
    </message>
    <message>
        <source>Nobody here has made a choice in a game without the coach’s help.</source>
        <translation>Personne ici n’a fait de choix dans une partie sans l’aide du coach.</translation>
    </message>
    <message>
        <source>Best choices: %1. Best dice: %2. Games with the coach’s help are left out.</source>
        <translation>Meilleurs choix : %1. Meilleurs dés : %2. Les parties avec l’aide du coach ne comptent pas.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Too few to tell: nobody has made ten choices without the coach’s help.</source>
        <translation>Trop peu pour conclure : personne n’a fait dix choix sans l’aide du coach.</translation>
    </message>
</context>
<context>
    <name>parlour::TickingDialog</name>
    <message>
        <source>Their answer</source>
        <translation>Réponse de l’élève</translation>
    </message>
    <message>
        <source>Written answers</source>
        <translation>Réponses rédigées</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Juste</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Faux</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>One good answer: %1</source>
        <translation>Une bonne réponse possible&#xa0;: %1</translation>
    </message>
    <message>
        <source>Every written answer has its mark.</source>
        <translation>Toutes les réponses rédigées sont corrigées.</translation>
    </message>
</context>
<context>
    <name>parlour::TrialCheck</name>
    <message>
        <source>Try it %L1 times</source>
        <translation>Essayer %L1 fois</translation>
    </message>
    <message>
        <source>Your answer expects</source>
        <translation>Selon ta réponse</translation>
    </message>
    <message>
        <source>In the %L1 tries that fit what is given</source>
        <translation>Sur les %L1 essais qui vérifient la condition</translation>
    </message>
    <message>
        <source>In %L1 tries</source>
        <translation>Sur %L1 essais</translation>
    </message>
</context>
<context>
    <name>parlour::TrialsPage</name>
    <message>
        <source>Change my prediction</source>
        <translation>Changer ma prédiction</translation>
    </message>
    <message>
        <source>Play them all</source>
        <translation>Tout jouer</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Rendre</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Question suivante</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1 : %2 sur %3</translation>
    </message>
    <message>
        <source>You predicted “%1”.</source>
        <translation>Tu as prédit « %1 ».</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Parties en cours…</translation>
    </message>
</context>
<context>
    <name>parlour::TurnTab</name>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Annuler le coup</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Coup annulé.</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>Défier %1</translation>
    </message>
</context>
<context>
    <name>parlour::TutorSwitch</name>
    <message>
        <source>Tutor</source>
        <translation>Tuteur</translation>
    </message>
    <message>
        <source>Speaks up before a costly choice</source>
        <translation>Prévient avant un choix coûteux</translation>
    </message>
    <message>
        <source>Tutor for %1</source>
        <translation>Tuteur de %1</translation>
    </message>
</context>
<context>
    <name>parlour::UnitDialog</name>
    <message>
        <source>Ready lessons</source>
        <translation>Leçons prêtes</translation>
    </message>
    <message>
        <source>Pupils work on their own computers</source>
        <translation>Les élèves travaillent sur leurs ordinateurs</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Déroulement</translation>
    </message>
    <message>
        <source>Change it first…</source>
        <translation>Modifier d’abord…</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>For that, one file is written to a folder that they can reach. It holds the pupils’ names.</source>
        <translation>Pour cela, un fichier est écrit dans un dossier qui leur est accessible. Il contient les noms des élèves.</translation>
    </message>
    <message>
        <source>Hand out…</source>
        <translation>Distribuer…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trial(s) each</source>
        <translation>
            <numerusform>%Ln essai chacun</numerusform>
            <numerusform>%Ln essais chacun</numerusform>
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
        <translation>Courbe. %1 est passée de %2 à %3. Son minimum était %4, son maximum %5.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>How the game has swung</source>
        <translation>Comment la partie a tourné</translation>
    </message>
    <message>
        <source>Turns since half-way</source>
        <translation>Tours depuis la mi-partie</translation>
    </message>
</context>
<context>
    <name>parlour::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>Afficher les &amp;chances</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>&amp;Animation</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>System language</source>
        <translation>Langue du système</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>The language changes when Parlour next starts.</source>
        <translation>La langue changera au prochain démarrage de Parlour.</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Son</translation>
    </message>
    <message>
        <source>The sound is on.</source>
        <translation>Le son est activé.</translation>
    </message>
    <message>
        <source>The sound is off.</source>
        <translation>Le son est coupé.</translation>
    </message>
</context>
<context>
    <name>parlour::WhoIsPlaying</name>
    <message>
        <source>Faces…</source>
        <translation>Avatars…</translation>
    </message>
    <message>
        <source>Who’s playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Écris un nom</translation>
    </message>
    <message>
        <source>Join in</source>
        <translation>Participer</translation>
    </message>
</context>
<context>
    <name>parlour::WorkForms</name>
    <message>
        <source>Type in tallies</source>
        <translation>Saisir des effectifs</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Type each result with its count, as in 7:12 8:9.</source>
        <translation>Saisis chaque résultat avec son effectif, comme 7:12 8:9.</translation>
    </message>
    <message>
        <source>Type a count for each of these, in order: %1</source>
        <translation>Saisis un effectif pour chacun, dans l’ordre : %1</translation>
    </message>
    <message>
        <source>Tallies</source>
        <translation>Effectifs</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Prédiction</translation>
    </message>
    <message>
        <source>Which hand-in counts?</source>
        <translation>Quel travail rendu compte&#xa0;?</translation>
    </message>
    <message>
        <source>These do not continue one another. Somebody may have pressed the wrong name, or started again on another computer. Only the one that you choose counts, here and in the history.</source>
        <translation>Ces travaux ne se prolongent pas l’un l’autre. Quelqu’un a peut-être appuyé sur le mauvais nom, ou recommencé sur un autre ordinateur. Seul celui que tu choisis compte, ici et dans l’historique.</translation>
    </message>
    <message>
        <source>Count this one</source>
        <translation>Compter celui-ci</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trial(s)</source>
        <translation>
            <numerusform>%Ln essai</numerusform>
            <numerusform>%Ln essais</numerusform>
        </translation>
    </message>
    <message>
        <source>said %1</source>
        <translation>a dit %1</translation>
    </message>
    <message>
        <source>Hand-in %1</source>
        <translation>Travail %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln réponse</numerusform>
            <numerusform>%Ln réponses</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::Worksheet</name>
    <message>
        <source>Name:</source>
        <translation>Nom :</translation>
    </message>
    <message>
        <source>Which result will come up most often, and why?</source>
        <translation>Quel résultat sortira le plus souvent, et pourquoi ?</translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln trial(s), and tally what comes up.</source>
        <translation>
            <numerusform>Fais %Ln essai et note ce qui sort.</numerusform>
            <numerusform>Fais %Ln essais et note ce qui sort.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a scale, and draw a bar for each result.</source>
        <translation>Choisis une échelle et dessine une barre par résultat.</translation>
    </message>
    <message>
        <source>Answer the question. What surprised you?</source>
        <translation>Réponds à la question. Qu’est-ce qui t’a surpris ?</translation>
    </message>
    <message>
        <source>%1 of %2 have handed in</source>
        <translation>%1 sur %2 ont rendu</translation>
    </message>
</context>
</TS>
