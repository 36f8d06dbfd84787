<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>CardDrop</name>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Error! Invalid integer. Try again.</source>
        <translation>¡Error! Número entero no válido. Prueba otra vez.</translation>
    </message>
    <message>
        <source>Error! Number must be less than 26.</source>
        <translation>¡Error! El número debe ser menor que 26.</translation>
    </message>
    <message>
        <source>Error! Number must be greater than 1.</source>
        <translation>¡Error! El número debe ser mayor que 1.</translation>
    </message>
    <message>
        <source>Each of two players drop a card a number of times.
Whatever side the card lands on is stored.
After both players have dropped the card a user-defined number of times
the player with the most Yellows is the winner.
If both players have the same number of Yellows, it is a tie.
The number of drops must be greater than 1 and less than or equal to 25:</source>
        <translation>Dos jugadores lanzan una carta varias veces cada uno.
Se anota el lado que sale.
Cuando los dos la han lanzado el número de veces elegido,
gana quien tenga más Amarillos.
Si los dos tienen los mismos Amarillos, hay empate.
El número de lanzamientos debe ser mayor que 1 y como máximo 25:</translation>
    </message>
    <message>
        <source>Card Drop is for two players.</source>
        <translation>Carta al aire es para dos jugadores.</translation>
    </message>
    <message>
        <source>No player won this game. It was a tie.</source>
        <translation>Nadie ha ganado esta partida. Es un empate.</translation>
    </message>
    <message numerus="yes">
        <source>Congratulations %1! you have won the game with %n Yellow(s).</source>
        <translation>
            <numerusform>¡Felicidades, %1! Has ganado con %n Amarillo.</numerusform>
            <numerusform>¡Felicidades, %1! Has ganado con %n Amarillos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good luck %1, you are ready to play the game.</source>
        <translation>Buena suerte, %1, ya puedes jugar.</translation>
    </message>
    <message>
        <source>It is time to drop the card %1 times.</source>
        <translation>Toca lanzar la carta %1 veces.</translation>
    </message>
    <message numerus="yes">
        <source>%n Yellow(s)</source>
        <translation>
            <numerusform>%n Amarillo</numerusform>
            <numerusform>%n Amarillos</numerusform>
        </translation>
    </message>
    <message>
        <source>The result of the game is:</source>
        <translation>El resultado de la partida es:</translation>
    </message>
    <message>
        <source>Yellows in %1 drops</source>
        <translation>Amarillos en %1 lanzamientos</translation>
    </message>
    <message>
        <source>Yellows</source>
        <translation>Amarillos</translation>
    </message>
    <message>
        <source>Single drops</source>
        <translation>Cada lanzamiento</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Card Drop</source>
        <translation>Carta al aire</translation>
    </message>
    <message>
        <source>To drop more Yellows than the other player</source>
        <translation>Sacar más Amarillos que el otro jugador</translation>
    </message>
    <message>
        <source>Two players each drop a card the same number of times, from 2 to 25. It lands on Yellow or Red with equal chance. The first player makes all their drops, then the second. Most Yellows wins.</source>
        <translation>Dos jugadores lanzan una carta el mismo número de veces, de 2 a 25. Sale Amarillo o Rojo con la misma probabilidad. El primero hace todos sus lanzamientos y luego el segundo. Gana quien saque más Amarillos.</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Lanzamientos</translation>
    </message>
    <message>
        <source>Who gets more Yellows?</source>
        <translation>¿Quién saca más Amarillos?</translation>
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
        <translation>J</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>Q</translation>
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
        <translation>El precio en peniques</translation>
    </message>
    <message>
        <source>The number of downloads</source>
        <translation>El número de descargas</translation>
    </message>
    <message>
        <source>A score</source>
        <translation>Una puntuación</translation>
    </message>
    <message>
        <source>nobody yet</source>
        <translation>nadie aún</translation>
    </message>
    <message>
        <source>A title</source>
        <translation>Un título</translation>
    </message>
    <message>
        <source>An objective</source>
        <translation>Un objetivo</translation>
    </message>
    <message>
        <source>Congratulations on downloading %1! It cost %2 pence.</source>
        <translation>¡Felicidades por descargar %1! Ha costado %2 peniques.</translation>
    </message>
    <message>
        <source>Title : %1</source>
        <translation>Título: %1</translation>
    </message>
    <message>
        <source>Objective : %1</source>
        <translation>Objetivo: %1</translation>
    </message>
    <message>
        <source>Download cost : %1</source>
        <translation>Precio de descarga: %1</translation>
    </message>
    <message>
        <source>Number of downloads to date : %1</source>
        <translation>Descargas hasta hoy: %1</translation>
    </message>
    <message>
        <source>Best score to date : %1</source>
        <translation>Récord hasta hoy: %1</translation>
    </message>
    <message>
        <source>Player with best score : %1</source>
        <translation>Jugador con el récord: %1</translation>
    </message>
    <message>
        <source>Earnings to date : %1</source>
        <translation>Ingresos hasta hoy: %1</translation>
    </message>
    <message>
        <source>Manager’s name : %1</source>
        <translation>Nombre del gestor: %1</translation>
    </message>
    <message>
        <source>A surname</source>
        <translation>Un apellido</translation>
    </message>
    <message>
        <source>A manager ID</source>
        <translation>Un ID de gestor</translation>
    </message>
    <message>
        <source>The catalogue has no game called “%1”.</source>
        <translation>El catálogo no tiene ningún juego llamado «%1».</translation>
    </message>
    <message>
        <source>A built-in game cannot be deleted.</source>
        <translation>No se puede eliminar un juego incluido.</translation>
    </message>
    <message>
        <source>Another manager has the ID “%1”.</source>
        <translation>Otro gestor tiene el ID «%1».</translation>
    </message>
    <message>
        <source>That game is no longer in the catalogue.</source>
        <translation>Ese juego ya no está en el catálogo.</translation>
    </message>
    <message>
        <source>The catalogue already has a game called “%1”.</source>
        <translation>El catálogo ya tiene un juego llamado «%1».</translation>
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
        <translation>%1 tuvo mejores dados y eligió mejor.</translation>
    </message>
    <message>
        <source>%1 had the better dice.</source>
        <translation>%1 tuvo mejores dados.</translation>
    </message>
    <message>
        <source>The dice were about even.</source>
        <translation>Los dados estuvieron igualados.</translation>
    </message>
    <message>
        <source>%1 made the better choices.</source>
        <translation>%1 eligió mejor.</translation>
    </message>
    <message>
        <source>Nobody chose clearly better.</source>
        <translation>Nadie eligió claramente mejor.</translation>
    </message>
    <message>
        <source>The coach helped in this game.</source>
        <translation>El entrenador ayudó en esta partida.</translation>
    </message>
    <message>
        <source>%1 had lucky dice.</source>
        <translation>%1 tuvo suerte con los dados.</translation>
    </message>
    <message>
        <source>%1 had unlucky dice.</source>
        <translation>%1 tuvo mala suerte con los dados.</translation>
    </message>
    <message>
        <source>%1 had ordinary dice.</source>
        <translation>%1 tuvo dados normales.</translation>
    </message>
    <message>
        <source>The choices could hardly have been better.</source>
        <translation>Apenas se podía elegir mejor.</translation>
    </message>
    <message>
        <source>Better choices were worth %1.</source>
        <translation>Elegir mejor valía %1.</translation>
    </message>
    <message>
        <source>%1 had the coach’s help.</source>
        <translation>%1 tuvo ayuda del entrenador.</translation>
    </message>
    <message>
        <source>less than 1 game in 100</source>
        <translation>menos de 1 partida de cada 100</translation>
    </message>
    <message>
        <source>more than 99 games in 100</source>
        <translation>más de 99 partidas de cada 100</translation>
    </message>
    <message>
        <source>less than 1 time in 100</source>
        <translation>menos de 1 vez de cada 100</translation>
    </message>
    <message>
        <source>more than 99 times in 100</source>
        <translation>más de 99 veces de cada 100</translation>
    </message>
    <message>
        <source>Do that</source>
        <translation>Hacerlo</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in 100</source>
        <translation>
            <numerusform>%n partida de cada 100</numerusform>
            <numerusform>%n partidas de cada 100</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) in 100</source>
        <translation>
            <numerusform>%n vez de cada 100</numerusform>
            <numerusform>%n veces de cada 100</numerusform>
        </translation>
    </message>
    <message>
        <source>In the ending, %1’s mistakes cost %2.</source>
        <translation>En el final, los errores de %1 costaron %2.</translation>
    </message>
    <message>
        <source>Best dice: %1.</source>
        <translation>Mejores dados: %1.</translation>
    </message>
    <message>
        <source>Best choices: %1.</source>
        <translation>Mejores elecciones: %1.</translation>
    </message>
    <message>
        <source>Ask for a hint, in Pig or Five Dice</source>
        <translation>Pedir una pista, en Cerdito o Cinco dados</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>No se pudo escribir la salida: %1.</translation>
    </message>
    <message>
        <source>%1 was not imported. %2</source>
        <translation>No se importó %1. %2</translation>
    </message>
    <message>
        <source>It is not clear which columns hold the names. Add the headings “First name” and “Last name”, or import it in the window.</source>
        <translation>No está claro qué columnas tienen los nombres. Añade los encabezados «Nombre» y «Apellido», o importa la lista en la ventana.</translation>
    </message>
    <message>
        <source>None of its rows holds a name.</source>
        <translation>Ninguna de sus filas tiene un nombre.</translation>
    </message>
    <message>
        <source>Line %1 was skipped. %2</source>
        <translation>Se omitió la línea %1. %2</translation>
    </message>
    <message>
        <source>The option --%1 needs a value.</source>
        <translation>La opción --%1 necesita un valor.</translation>
    </message>
    <message>
        <source>The number of threads</source>
        <translation>El número de hilos</translation>
    </message>
    <message>
        <source>The report on a game in the catalogue</source>
        <translation>El informe de un juego del catálogo</translation>
    </message>
    <message>
        <source>The finished matches, oldest first</source>
        <translation>Las partidas terminadas, desde la más antigua</translation>
    </message>
    <message>
        <source>Merges exported histories into this one</source>
        <translation>Une historiales exportados a este</translation>
    </message>
    <message>
        <source>Adds the pupils of a class list</source>
        <translation>Añade los alumnos de una lista de clase</translation>
    </message>
    <message>
        <source>The exact odds of each total, as CSV</source>
        <translation>La probabilidad exacta de cada total, en CSV</translation>
    </message>
    <message>
        <source>Rolls the dice that often and counts each total, as CSV</source>
        <translation>Tira los dados esas veces y cuenta cada total, en CSV</translation>
    </message>
    <message>
        <source>Parlour: play, then see the odds. Without a command it opens the window.</source>
        <translation>Parlour: juega y mira las probabilidades. Sin un comando, abre la ventana.</translation>
    </message>
    <message>
        <source>Keep the database, backups, settings and logs there</source>
        <translation>Guardar ahí la base de datos, las copias, los ajustes y los registros</translation>
    </message>
    <message>
        <source>Get the same rolls every time</source>
        <translation>Obtener siempre las mismas tiradas</translation>
    </message>
    <message>
        <source>Use that language: %1</source>
        <translation>Usar ese idioma: %1</translation>
    </message>
    <message>
        <source>Log more, and to standard error too</source>
        <translation>Registrar más, también en la salida de error estándar</translation>
    </message>
    <message>
        <source>Show this text</source>
        <translation>Mostrar este texto</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Mostrar la versión</translation>
    </message>
    <message>
        <source>Write this command as: %1</source>
        <translation>Escribe este comando así: %1</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>No existe el comando «%1».</translation>
    </message>
    <message>
        <source>See parlour --help.</source>
        <translation>Consulta parlour --help.</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>No existe la opción %1.</translation>
    </message>
    <message>
        <source>The option --%1 needs a whole number, not “%2”.</source>
        <translation>La opción --%1 necesita un número entero, no «%2».</translation>
    </message>
    <message>
        <source>The language must be one of %1.</source>
        <translation>El idioma debe ser uno de estos: %1.</translation>
    </message>
    <message>
        <source>The option --%1 does not go with this command.</source>
        <translation>La opción --%1 no sirve con este comando.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. See parlour --help for the commands.</source>
        <translation>No hay pantalla donde abrir la ventana. Consulta los comandos con parlour --help.</translation>
    </message>
    <message>
        <source>The file %1 went missing, so this is a new store. The backups of the old one are in %2; open the window to restore one.</source>
        <translation>El archivo %1 desapareció, así que estos datos son nuevos. Las copias de los anteriores están en %2; abre la ventana para restaurar una.</translation>
    </message>
    <message>
        <source>The format must be one of %1, not “%2”.</source>
        <translation>El formato debe ser uno de %1, no «%2».</translation>
    </message>
    <message>
        <source>A workbook needs a file: add --output FILE.</source>
        <translation>Un libro necesita un archivo: añade --output FILE.</translation>
    </message>
    <message>
        <source>The players</source>
        <translation>Los jugadores</translation>
    </message>
    <message>
        <source>To name the encoding, add --encoding, as in --encoding windows-1250.</source>
        <translation>Para indicar la codificación, añade --encoding, como en --encoding windows-1250.</translation>
    </message>
    <message>
        <source>It gave these names: %1.</source>
        <translation>Salieron estos nombres: %1.</translation>
    </message>
    <message>
        <source>Each time counts as another pupil, unless you add --merge-repeats.</source>
        <translation>Cada vez cuenta como otro alumno, salvo que añadas --merge-repeats.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>«%1» no es un número entero.</translation>
    </message>
    <message>
        <source>The history has no finished match with the ID “%1”.</source>
        <translation>El historial no tiene ninguna partida terminada con el ID «%1».</translation>
    </message>
    <message>
        <source>%1 has no coach, so its matches cannot be reviewed.</source>
        <translation>%1 no tiene entrenador, así que sus partidas no se pueden analizar.</translation>
    </message>
    <message>
        <source>The chance of winning after each choice, as CSV</source>
        <translation>La probabilidad de ganar tras cada elección, en CSV</translation>
    </message>
    <message>
        <source>Splits a finished match into luck and choices, as CSV</source>
        <translation>Separa una partida terminada en suerte y elecciones, en CSV</translation>
    </message>
    <message>
        <source>There is no box “%1”. The boxes are %2.</source>
        <translation>No existe la casilla «%1». Las casillas son %2.</translation>
    </message>
    <message>
        <source>The dice must be five digits from 1 to 6, such as 13356, not “%1”.</source>
        <translation>Los dados deben ser cinco cifras del 1 al 6, como 13356, no «%1».</translation>
    </message>
    <message>
        <source>The options --dice and --rolls-left go together.</source>
        <translation>Las opciones --dice y --rolls-left van juntas.</translation>
    </message>
    <message>
        <source>Give either some dice or --file FILE.</source>
        <translation>Indica unos dados o --file ARCHIVO, pero no ambos.</translation>
    </message>
    <message>
        <source>To import the hidden rows too, add --hidden-rows.</source>
        <translation>Para importar también las filas ocultas, añade --hidden-rows.</translation>
    </message>
    <message>
        <source>%1 has no coach for %2 seats, so this match cannot be reviewed.</source>
        <translation>%1 no tiene entrenador para %2 puestos, así que esta partida no se puede analizar.</translation>
    </message>
    <message>
        <source>Write a seat as TOTAL:UPPER:BOX,BOX..., with :fifty after it if five-alike holds 50, not as “%1”.</source>
        <translation>Escribe un asiento como TOTAL:UPPER:BOX,BOX..., con :fifty al final si five-alike tiene 50, no como «%1».</translation>
    </message>
    <message>
        <source>A seat’s total</source>
        <translation>El total de un asiento</translation>
    </message>
    <message>
        <source>The option --%1 does not go with --seat.</source>
        <translation>La opción --%1 no va con --seat.</translation>
    </message>
    <message>
        <source>A seat alone has no chance of winning. Give a --seat for each player.</source>
        <translation>Un asiento solo no tiene probabilidad de ganar. Indica un --seat por jugador.</translation>
    </message>
    <message>
        <source>Choices are valued by the chance of winning only in the ending: when neither of two seats has more than three boxes open, or none of more seats has more than one.</source>
        <translation>Las elecciones solo se valoran por la probabilidad de ganar en el final: cuando ninguno de dos asientos tiene más de tres casillas libres o, con más asientos, ninguno tiene más de una.</translation>
    </message>
    <message>
        <source>The chance of winning is known only once no seat has more than six boxes open.</source>
        <translation>La probabilidad de ganar solo se conoce cuando ningún asiento tiene más de seis casillas libres.</translation>
    </message>
    <message>
        <source>The mean of the points still to come after each choice or, with a --seat for each player, the chance of winning, as CSV</source>
        <translation>La media de los puntos por venir tras cada elección o, con un --seat por jugador, la probabilidad de ganar, en CSV</translation>
    </message>
    <message>
        <source>The questions of an experiment file and their answers, as CSV</source>
        <translation>Las preguntas de un archivo de experimento y sus respuestas, en CSV</translation>
    </message>
    <message>
        <source>Marks an answer to one of those questions and names its slip, as CSV</source>
        <translation>Corrige una respuesta a una de esas preguntas e indica su error, en CSV</translation>
    </message>
    <message>
        <source>There is no question %1: the file has %2.</source>
        <translation>No hay pregunta %1: el archivo tiene %2.</translation>
    </message>
    <message>
        <source>Only a question that asks “chance”, “expect” or “likelier” can be marked here.</source>
        <translation>Aquí solo se puede corregir una pregunta de tipo «chance», «expect» o «likelier».</translation>
    </message>
</context>
<context>
    <name>Dice</name>
    <message>
        <source>Total: %1</source>
        <translation>Total: %1</translation>
    </message>
    <message>
        <source>%1 (dropped)</source>
        <translation>%1 (descartado)</translation>
    </message>
    <message>
        <source>%1 rolled %2: %3</source>
        <translation>%1 tiró %2: %3</translation>
    </message>
    <message>
        <source>no dice</source>
        <translation>sin dados</translation>
    </message>
    <message>
        <source>Faces of a %1</source>
        <translation>Caras de un %1</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Cara</translation>
    </message>
    <message>
        <source>Totals of %1</source>
        <translation>Totales de %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>1 roll in %1 gives a total of %2.</source>
        <translation>1 de cada %1 tiradas da un total de %2.</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>To roll any dice and see their total</source>
        <translation>Tirar los dados que quieras y ver su total</translation>
    </message>
    <message>
        <source>%1 (rolled again)</source>
        <translation>%1 (repetido)</translation>
    </message>
    <message>
        <source>Choose dice with a button, or type them: d20 is one die with 20 sides, and 3d6+2 is three ordinary dice plus 2. 4d6kh3 keeps the highest three; kl keeps the lowest, and dh and dl drop dice. d{1,2,3,4,5,6,6} lists the faces of a loaded die. Multiply with *, divide with /, and use brackets, abs, min and max. d6! rolls on after a 6, d6r1 rolls 1s again, d6ro1 does so once, and 5d10&gt;=7 counts the dice of 7 or more. Each player’s dice are remembered.</source>
        <translation>Elige los dados con un botón o escríbelos: d20 es un dado de 20 caras, y 3d6+2 son tres dados normales más 2. 4d6kh3 conserva los tres más altos; kl conserva los más bajos, y dh y dl descartan dados. d{1,2,3,4,5,6,6} enumera las caras de un dado trucado. Multiplica con *, divide con / y usa paréntesis, abs, min y max. d6! sigue tirando tras un 6, d6r1 repite los unos, d6ro1 lo hace una vez y 5d10&gt;=7 cuenta los dados de 7 o más. Se recuerdan los dados de cada jugador.</translation>
    </message>
    <message>
        <source>Any dice, as often as you like</source>
        <translation>Cualquier dado, una y otra vez</translation>
    </message>
</context>
<context>
    <name>EventFigures</name>
    <message>
        <source>seen %L1</source>
        <translation>visto: %L1</translation>
    </message>
    <message>
        <source>Both: %1. Only A: %2. Only B: %3. Neither: %4.</source>
        <translation>Ambos: %1. Solo A: %2. Solo B: %3. Ninguno: %4.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Two-way table. %1</source>
        <translation>Tabla de doble entrada. %1</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>no %1</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>En total</translation>
    </message>
    <message>
        <source>Venn diagram. %1</source>
        <translation>Diagrama de Venn. %1</translation>
    </message>
    <message>
        <source>In all: %L1</source>
        <translation>En total: %L1</translation>
    </message>
</context>
<context>
    <name>Faces</name>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marrón</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Olive</source>
        <translation>Oliva</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation>Índigo</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Oso</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Pez</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Flor</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Cohete</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Corona</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Rayo</translation>
    </message>
</context>
<context>
    <name>Fairness</name>
    <message>
        <source>This looks like a fair card.</source>
        <translation>Parece una carta justa.</translation>
    </message>
    <message>
        <source>This looks like a fair die.</source>
        <translation>Parece un dado justo.</translation>
    </message>
    <message>
        <source>These look like fair dice.</source>
        <translation>Parecen dados justos.</translation>
    </message>
    <message>
        <source>This looks like pure chance.</source>
        <translation>Parece puro azar.</translation>
    </message>
    <message>
        <source>Too few to tell.</source>
        <translation>Aún es pronto para saberlo.</translation>
    </message>
    <message>
        <source>There is nothing to test.</source>
        <translation>No hay nada que comprobar.</translation>
    </message>
    <message>
        <source>This is a little unusual. Try some more.</source>
        <translation>Es un poco raro. Prueba más veces.</translation>
    </message>
    <message>
        <source>This is surprising. It may not be fair.</source>
        <translation>Es sorprendente. Puede que no sea justo.</translation>
    </message>
    <message>
        <source>Luck can hide almost anything in fewer than %1 tries.</source>
        <translation>La suerte puede ocultar casi todo en menos de %1 intentos.</translation>
    </message>
    <message>
        <source>Check the tallies for a total that has no chance.</source>
        <translation>Busca en los recuentos un total imposible.</translation>
    </message>
    <message>
        <source>A fair card is at least this uneven in %1 of %2 tries.</source>
        <translation>Una carta justa sale así de desigual o más en %1 de %2 intentos.</translation>
    </message>
    <message>
        <source>A fair die is at least this uneven in %1 of %2 tries.</source>
        <translation>Un dado justo sale así de desigual o más en %1 de %2 intentos.</translation>
    </message>
    <message>
        <source>Fair dice are at least this uneven in %1 of %2 tries.</source>
        <translation>Unos dados justos salen así de desiguales o más en %1 de %2 intentos.</translation>
    </message>
    <message>
        <source>Pure chance is at least this uneven in %1 of %2 tries.</source>
        <translation>El puro azar sale así de desigual o más en %1 de %2 intentos.</translation>
    </message>
    <message>
        <source>fewer than 1</source>
        <translation>menos de 1</translation>
    </message>
    <message>
        <source>This is surprising. It does not fit the stated odds well.</source>
        <translation>Es sorprendente. No encaja bien con las probabilidades indicadas.</translation>
    </message>
    <message>
        <source>This is surprising. It may not be pure chance.</source>
        <translation>Es sorprendente. Puede que no sea puro azar.</translation>
    </message>
    <message>
        <source>This die is loaded, and these rolls fit its odds.</source>
        <translation>Este dado está trucado, y las tiradas encajan con sus probabilidades.</translation>
    </message>
    <message>
        <source>Such a die strays at least this far from its odds in %1 of %2 tries.</source>
        <translation>Un dado así se desvía tanto o más en %1 de %2 intentos.</translation>
    </message>
    <message>
        <source>These dice are loaded, and these rolls fit their odds.</source>
        <translation>Estos dados están trucados, y las tiradas encajan con sus probabilidades.</translation>
    </message>
    <message>
        <source>Such dice stray at least this far from their odds in %1 of %2 tries.</source>
        <translation>Unos dados así se desvían tanto o más en %1 de %2 intentos.</translation>
    </message>
    <message>
        <source>What was seen fits the exact odds.</source>
        <translation>Lo visto encaja con las probabilidades exactas.</translation>
    </message>
    <message>
        <source>Chance strays at least this far from the odds in %1 of %2 tries.</source>
        <translation>El azar se desvía al menos así en %1 de %2 intentos.</translation>
    </message>
    <message>
        <source>What was seen fits your guess. Other guesses may fit too.</source>
        <translation>Lo visto encaja con tu idea. Otras también pueden encajar.</translation>
    </message>
    <message>
        <source>What was seen does not fit your guess well.</source>
        <translation>Lo visto no encaja bien con tu idea.</translation>
    </message>
    <message>
        <source>If you are right, chance strays at least this far in %1 of %2 tries.</source>
        <translation>Si aciertas, el azar se desvía al menos así en %1 de %2 intentos.</translation>
    </message>
    <message>
        <source>That cannot happen with these odds.</source>
        <translation>Eso no puede pasar con estas probabilidades.</translation>
    </message>
    <message>
        <source>The result is always the same.</source>
        <translation>El resultado es siempre el mismo.</translation>
    </message>
    <message>
        <source>Something has come up that your guess does not allow.</source>
        <translation>Ha salido algo que tu suposición no permite.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>Archivos %1 (*.%2)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The file %1 could not be saved: %2.</source>
        <translation>No se pudo guardar el archivo %1: %2.</translation>
    </message>
    <message>
        <source>it would replace a database</source>
        <translation>reemplazaría una base de datos</translation>
    </message>
    <message>
        <source>%1 already exists. Do you want to replace it?</source>
        <translation>%1 ya existe. ¿Quieres reemplazarlo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Parlour keeps daily, weekly and monthly backups. They still hold what was there when they were made, and Restore in the File menu brings one back.</source>
        <translation>Parlour guarda copias diarias, semanales y mensuales. Conservan lo que había cuando se hicieron, y puedes recuperar una con Restaurar, en el menú Archivo.</translation>
    </message>
</context>
<context>
    <name>FiveDice</name>
    <message>
        <source>Ones</source>
        <translation>Unos</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Doses</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Treses</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Cuatros</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Cincos</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Seises</translation>
    </message>
    <message>
        <source>Three alike</source>
        <translation>Tres iguales</translation>
    </message>
    <message>
        <source>Four alike</source>
        <translation>Cuatro iguales</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full</translation>
    </message>
    <message>
        <source>Short run</source>
        <translation>Escalera corta</translation>
    </message>
    <message>
        <source>Long run</source>
        <translation>Escalera larga</translation>
    </message>
    <message>
        <source>Five alike</source>
        <translation>Cinco iguales</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>The box five-alike cannot hold 50 while it is open.</source>
        <translation>La casilla five-alike no puede tener 50 mientras esté libre.</translation>
    </message>
    <message>
        <source>The upper boxes that are filled cannot add up to %1.</source>
        <translation>Las casillas superiores ya rellenas no pueden sumar %1.</translation>
    </message>
    <message>
        <source>The number of rolls left</source>
        <translation>El número de tiradas restantes</translation>
    </message>
    <message>
        <source>%1 put %2 in %3, and won a bonus of %4!</source>
        <translation>¡%1 anotó %2 en «%3» y ganó un bono de %4!</translation>
    </message>
    <message>
        <source>%1 put %2 in %3.</source>
        <translation>%1 anotó %2 en «%3».</translation>
    </message>
    <message>
        <source>%1’s expected score</source>
        <translation>Puntuación esperada de %1</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation>Anotar %1</translation>
    </message>
    <message>
        <source>Keep none</source>
        <translation>No guardar nada</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Guardar %1</translation>
    </message>
    <message>
        <source>You have %1, and no roll left.</source>
        <translation>Tienes %1 y no te quedan tiradas.</translation>
    </message>
    <message numerus="yes">
        <source>You have %1, and %n roll(s) left.</source>
        <translation>
            <numerusform>Tienes %1 y te queda %n tirada.</numerusform>
            <numerusform>Tienes %1 y te quedan %n tiradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open: %1.</source>
        <translation>Libres: %1.</translation>
    </message>
    <message>
        <source>Towards the bonus: %1 of %2.</source>
        <translation>Para el bono: %1 de %2.</translation>
    </message>
    <message>
        <source>Five alike holds 50.</source>
        <translation>«Cinco iguales» tiene 50.</translation>
    </message>
    <message>
        <source>Turn %1: you put %2 in %3.</source>
        <translation>Turno %1: anotaste %2 en «%3».</translation>
    </message>
    <message>
        <source>Turn %1: you kept none of %2.</source>
        <translation>Turno %1: de %2 no guardaste nada.</translation>
    </message>
    <message>
        <source>Turn %1: of %2, you kept %3.</source>
        <translation>Turno %1: de %2 guardaste %3.</translation>
    </message>
    <message>
        <source>Perfect play nearly always beats %1.</source>
        <translation>El juego perfecto casi siempre supera %1.</translation>
    </message>
    <message>
        <source>%1 beats about %2 in 100 perfect games.</source>
        <translation>%1 supera unas %2 de cada 100 partidas perfectas.</translation>
    </message>
    <message>
        <source>Five Dice has no setup, but “%1” was given.</source>
        <translation>Cinco dados no tiene ajustes, pero se indicó «%1».</translation>
    </message>
    <message>
        <source>Rolls of all five</source>
        <translation>Tiradas de los cinco</translation>
    </message>
    <message>
        <source>Five Dice</source>
        <translation>Cinco dados</translation>
    </message>
    <message>
        <source>To fill the score card with the highest total</source>
        <translation>Rellenar la hoja con el total más alto</translation>
    </message>
    <message>
        <source>This processor has the instructions %1, but not “%2”.</source>
        <translation>Este procesador tiene las instrucciones %1, pero no «%2».</translation>
    </message>
    <message>
        <source>Keep or free a die, in Five Dice</source>
        <translation>Guardar o soltar un dado, en Cinco dados</translation>
    </message>
    <message>
        <source>Move along the score card</source>
        <translation>Recorrer la hoja de puntos</translation>
    </message>
    <message>
        <source>Take back a box</source>
        <translation>Deshacer una casilla</translation>
    </message>
    <message>
        <source>3 the same: add all</source>
        <translation>3 iguales: suma todo</translation>
    </message>
    <message>
        <source>4 the same: add all</source>
        <translation>4 iguales: suma todo</translation>
    </message>
    <message>
        <source>3 and a pair: 25</source>
        <translation>3 y una pareja: 25</translation>
    </message>
    <message>
        <source>4 in a row: 30</source>
        <translation>4 seguidos: 30</translation>
    </message>
    <message>
        <source>5 in a row: 40</source>
        <translation>5 seguidos: 40</translation>
    </message>
    <message>
        <source>5 the same: 50</source>
        <translation>5 iguales: 50</translation>
    </message>
    <message>
        <source>Any dice: add all</source>
        <translation>Lo que sea: suma todo</translation>
    </message>
    <message>
        <source>Add the %1s</source>
        <translation>Suma los %1</translation>
    </message>
    <message>
        <source>The number of seats</source>
        <translation>El número de asientos</translation>
    </message>
    <message>
        <source>These open boxes fit no order of play. The seats that have played in this round must come first, and have one box fewer than the others.</source>
        <translation>Estas casillas libres no encajan con ningún orden de juego. Los asientos que ya jugaron en esta ronda deben ir primero y tener una casilla menos que los demás.</translation>
    </message>
    <message>
        <source>Every box is filled, so there are no dice to roll.</source>
        <translation>Todas las casillas están rellenas, así que no hay dados que tirar.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en «%2»</translation>
    </message>
    <message>
        <source>One to six players fill a card of 13 boxes each, and the highest total wins. On your turn, roll the five dice. Then, up to twice, keep any of them and roll the rest. End by filling one open box, with 0 if the dice do not fit it. Ones to Sixes score those faces, and 63 or more in them wins a bonus of 35. Three alike, Four alike and Chance score all five dice. A full house (three of one face and two of another) scores 25, a short run (four in a row) 30, a long run (five in a row) 40, and five alike 50. Five alike again wins 100 more if that box holds 50; once both that box and the upper box of their face are filled, they also count as a full house or a run. A box can be taken back until the next roll, unless it ends the game. Gentle collects its commonest face, Sharp gets the most out of each turn, and Perfect never chooses wrongly. Perfect and the coach play for the highest mean score until the ending, and then for the win. The ending is the last three rounds for two players, and the last round for more. A game with the coach’s advice is marked as helped.</source>
        <translation>De uno a seis jugadores rellenan 13 casillas cada uno, y gana el total más alto. En tu turno, tira los cinco dados. Luego, hasta dos veces, guarda los que quieras y tira el resto. Termina rellenando una casilla libre, con 0 si los dados no encajan. De Unos a Seises cuentan esas caras, y con 63 o más en ellas ganas un bono de 35. Tres iguales, Cuatro iguales y Libre cuentan los cinco dados. Un full (tres de una cara y dos de otra) vale 25, una escalera corta (cuatro seguidos) 30, una escalera larga (cinco seguidos) 40 y cinco iguales 50. Otros cinco iguales dan 100 más si esa casilla tiene 50; si esa casilla y la superior de su cara están rellenas, valen también como full o escalera. Una casilla se puede deshacer hasta la siguiente tirada, salvo que termine la partida. Suave junta su cara más repetida, Astuto saca el máximo de cada turno y Perfecto nunca elige mal. Perfecto y el entrenador buscan la media más alta hasta el final, y entonces juegan a ganar. El final son las tres últimas rondas con dos jugadores, y la última con más. Una partida con consejos del entrenador se marca como ayudada.</translation>
    </message>
    <message>
        <source>%1 needs %2 to tie</source>
        <translation>%1 necesita %2 para empatar</translation>
    </message>
    <message>
        <source>%1 needs %2 to win</source>
        <translation>%1 necesita %2 para ganar</translation>
    </message>
    <message>
        <source>%1 needs %2 to take the lead</source>
        <translation>%1 necesita %2 para ir en cabeza</translation>
    </message>
    <message>
        <source>You need %1 to tie</source>
        <translation>Necesitas %1 para empatar</translation>
    </message>
    <message>
        <source>You need %1 to win</source>
        <translation>Necesitas %1 para ganar</translation>
    </message>
    <message>
        <source>You need %1 to take the lead</source>
        <translation>Necesitas %1 para ir en cabeza</translation>
    </message>
    <message numerus="yes">
        <source>That is %n roll(s) in %1, and %2 more would tie.</source>
        <translation>
            <numerusform>Es %n tirada de %1, y con %2 más empatas.</numerusform>
            <numerusform>Son %n tiradas de %1, y con %2 más empatas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another roll loses nothing.</source>
        <translation>Con otra tirada no pierdes nada.</translation>
    </message>
    <message>
        <source>You are going for five alike again, and %1 more.</source>
        <translation>Buscas cinco iguales otra vez, y %1 más.</translation>
    </message>
    <message>
        <source>You are going for %1 in %2.</source>
        <translation>Buscas %1 en «%2».</translation>
    </message>
    <message>
        <source>You are going for %1 or more in %2.</source>
        <translation>Buscas %1 o más en «%2».</translation>
    </message>
    <message>
        <source>Then one die must show %1 or more.</source>
        <translation>Entonces un dado debe sacar %1 o más.</translation>
    </message>
    <message>
        <source>Then two dice must make %1 or more.</source>
        <translation>Entonces dos dados deben sumar %1 o más.</translation>
    </message>
    <message numerus="yes">
        <source>That is %n roll(s) in %1.</source>
        <translation>
            <numerusform>Es %n tirada de %1.</numerusform>
            <numerusform>Son %n tiradas de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>That makes your total %1, and wins the game.</source>
        <translation>Así sumas %1 y ganas la partida.</translation>
    </message>
    <message>
        <source>That makes your total %1, and ties the game.</source>
        <translation>Así sumas %1 y empatas la partida.</translation>
    </message>
    <message>
        <source>Your top boxes then reach %1, which wins the bonus of %2.</source>
        <translation>Tus casillas de arriba llegan así a %1, y ganas el bono de %2.</translation>
    </message>
    <message>
        <source>These dice fit no open box.</source>
        <translation>Estos dados no sirven en ninguna casilla libre.</translation>
    </message>
    <message>
        <source>A zero costs least in %1: a whole turn of trying gets it %2.</source>
        <translation>Un cero cuesta menos en «%1»: en un turno entero sale %2.</translation>
    </message>
    <message>
        <source>Take it while you have it: a whole turn of trying gets %1 %2.</source>
        <translation>Aprovecha: en un turno entero, «%1» sale %2.</translation>
    </message>
    <message numerus="yes">
        <source>A zero costs least in %1: a whole turn of trying makes about %n point(s).</source>
        <translation>
            <numerusform>Un cero cuesta menos en «%1»: un turno entero da ahí cerca de %n punto.</numerusform>
            <numerusform>Un cero cuesta menos en «%1»: un turno entero da ahí unos %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your chance of winning has gone, so this goes for points.</source>
        <translation>Ya no tienes opciones de ganar, así que esto busca puntos.</translation>
    </message>
    <message>
        <source>This choice wins %1.</source>
        <translation>Esta elección gana %1.</translation>
    </message>
    <message>
        <source>Roll all five dice again.</source>
        <translation>Vuelve a tirar los cinco dados.</translation>
    </message>
    <message>
        <source>Keep the lit die.</source>
        <translation>Guarda el dado iluminado.</translation>
    </message>
    <message>
        <source>Keep the two lit dice.</source>
        <translation>Guarda los dos dados iluminados.</translation>
    </message>
    <message>
        <source>Keep the three lit dice.</source>
        <translation>Guarda los tres dados iluminados.</translation>
    </message>
    <message>
        <source>Keep the four lit dice.</source>
        <translation>Guarda los cuatro dados iluminados.</translation>
    </message>
    <message>
        <source>Put %1 in %2.</source>
        <translation>Anota %1 en «%2».</translation>
    </message>
    <message>
        <source>Put it there</source>
        <translation>Anotarlo ahí</translation>
    </message>
    <message>
        <source>Roll them</source>
        <translation>Tirarlos</translation>
    </message>
    <message>
        <source>Keep and roll</source>
        <translation>Guardar y tirar</translation>
    </message>
    <message>
        <source>%1: %2 in %3, and the bonus</source>
        <translation>%1: %2 en «%3» y el bono</translation>
    </message>
    <message numerus="yes">
        <source>You are going for the %n point(s) that you need to win.</source>
        <translation>
            <numerusform>Buscas el %n punto que te falta para ganar.</numerusform>
            <numerusform>Buscas los %n puntos que te faltan para ganar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are going for the %n point(s) that you need to tie.</source>
        <translation>
            <numerusform>Buscas el %n punto que te falta para empatar.</numerusform>
            <numerusform>Buscas los %n puntos que te faltan para empatar.</numerusform>
        </translation>
    </message>
    <message>
        <source>To win, you need %1 in %2.</source>
        <translation>Para ganar necesitas %1 en «%2».</translation>
    </message>
    <message>
        <source>To tie, you need %1 in %2.</source>
        <translation>Para empatar necesitas %1 en «%2».</translation>
    </message>
    <message>
        <source>That works %1.</source>
        <translation>Eso sale %1.</translation>
    </message>
    <message>
        <source>With two rolls, that works %1.</source>
        <translation>Con dos tiradas, eso sale %1.</translation>
    </message>
    <message>
        <source>It is your last open box.</source>
        <translation>Es tu última casilla libre.</translation>
    </message>
    <message>
        <source>That is a good step towards the bonus: %1 of %2 so far.</source>
        <translation>Es un buen paso hacia el bono: llevas %1 de %2.</translation>
    </message>
    <message numerus="yes">
        <source>That is a good score for %1: a whole turn of trying makes about %n point(s).</source>
        <translation>
            <numerusform>Está bien para «%1»: un turno entero da ahí cerca de %n punto.</numerusform>
            <numerusform>Está bien para «%1»: un turno entero da ahí unos %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save %1 for later: a whole turn makes about %2 points there, and these dice only %3.</source>
        <translation>Reserva «%1»: un turno da ahí unos %2 puntos, y estos dados solo %3.</translation>
    </message>
    <message>
        <source>It is not much, but the next best box would be %1 in %2.</source>
        <translation>No es mucho, pero la siguiente mejor casilla sería %1 en «%2».</translation>
    </message>
    <message>
        <source>This choice is sure to win.</source>
        <translation>Esta elección gana seguro.</translation>
    </message>
    <message>
        <source>What would you keep?</source>
        <translation>¿Qué guardarías?</translation>
    </message>
    <message>
        <source>Which box would you fill?</source>
        <translation>¿Qué casilla elegirías?</translation>
    </message>
    <message>
        <source>Keep some, roll the rest, and fill your card.</source>
        <translation>Guarda unos, tira el resto y llena tu hoja.</translation>
    </message>
</context>
<context>
    <name>FruitDice</name>
    <message>
        <source>A face</source>
        <translation>Una cara</translation>
    </message>
    <message numerus="yes">
        <source>%1 came up %n time(s)</source>
        <translation>
            <numerusform>El %1 salió %n vez</numerusform>
            <numerusform>El %1 salió %n veces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n apple(s); %2</source>
        <translation>
            <numerusform>%1 y %n manzana; %2</numerusform>
            <numerusform>%1 y %n manzanas; %2</numerusform>
        </translation>
    </message>
    <message>
        <source>You rolled %1: you win %2 points and an apple</source>
        <translation>Has sacado un %1: ganas %2 puntos y una manzana</translation>
    </message>
    <message>
        <source>You rolled %1: you win %2 points</source>
        <translation>Has sacado un %1: ganas %2 puntos</translation>
    </message>
    <message>
        <source>You rolled %1: you lose %2 points</source>
        <translation>Has sacado un %1: pierdes %2 puntos</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
    <message>
        <source>Fruit Dice has no setup, but “%1” was given.</source>
        <translation>Dado frutal no tiene ajustes, pero se indicó «%1».</translation>
    </message>
    <message>
        <source>Points in ten rolls</source>
        <translation>Puntos en diez tiradas</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>1 game in %1 ends on exactly %2 points.</source>
        <translation>1 de cada %1 partidas acaba con %2 puntos exactos.</translation>
    </message>
    <message>
        <source>Single rolls</source>
        <translation>Cada tirada</translation>
    </message>
    <message>
        <source>Fruit Dice</source>
        <translation>Dado frutal</translation>
    </message>
    <message>
        <source>To win the most points in ten rolls</source>
        <translation>Ganar más puntos que nadie en diez tiradas</translation>
    </message>
    <message>
        <source>One to six players take turns to roll a die, ten rolls each. A 6 wins 10 points, a 5 wins 10 points and an apple, a 2 or 4 wins 5 points, and a 1 or 3 loses 15. Most points wins, and equal leaders tie.</source>
        <translation>De uno a seis jugadores tiran un dado por turnos, diez veces cada uno. Un 6 da 10 puntos, un 5 da 10 puntos y una manzana, un 2 o un 4 dan 5 puntos, y un 1 o un 3 quitan 15. Gana quien tenga más puntos; si los primeros tienen los mismos, empatan.</translation>
    </message>
    <message>
        <source>Apples</source>
        <translation>Manzanas</translation>
    </message>
    <message>
        <source>Ten rolls for points and apples</source>
        <translation>Diez tiradas, puntos y manzanas</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>%1 with %2</source>
        <translation>%1 con %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 with %2 (%3)</source>
        <translation>%1 con %2 (%3)</translation>
    </message>
    <message>
        <source>“%1” is not a move in %2.</source>
        <translation>«%1» no es una jugada de %2.</translation>
    </message>
    <message>
        <source>There is no game “%1”. The games are %2.</source>
        <translation>No existe el juego «%1». Los juegos son %2.</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>%1 cannot sit in two seats. Choose different players.</source>
        <translation>%1 no puede ocupar dos puestos. Elige jugadores distintos.</translation>
    </message>
    <message>
        <source>A seat is empty. Choose a player for it, or add one with the + button.</source>
        <translation>Hay un puesto vacío. Elige un jugador o añade uno con el botón +.</translation>
    </message>
    <message>
        <source>The moves of this seat stop while it is still its turn.</source>
        <translation>Las jugadas de este puesto terminan cuando aún es su turno.</translation>
    </message>
    <message>
        <source>Move %1 of this seat, “%2”, is not possible at that point.</source>
        <translation>La jugada %1 de este puesto, «%2», no es posible en ese momento.</translation>
    </message>
    <message>
        <source>Move %1 of this seat comes after the end of the game.</source>
        <translation>La jugada %1 de este puesto llega después del final de la partida.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>A choice must be made first.</source>
        <translation>Primero hay que elegir.</translation>
    </message>
    <message>
        <source>This game comes from a newer version of Parlour.</source>
        <translation>Este juego viene de una versión más nueva de Parlour.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 finishes with %2.</source>
        <translation>%1 termina con %2.</translation>
    </message>
    <message>
        <source>%1 wins with %2!</source>
        <translation>¡%1 gana con %2!</translation>
    </message>
    <message>
        <source>It is a tie at %2: %1.</source>
        <translation>Hay empate a %2: %1.</translation>
    </message>
    <message>
        <source>Games won: %1.</source>
        <translation>Partidas ganadas: %1.</translation>
    </message>
    <message>
        <source>A new record: %1!</source>
        <translation>¡Nuevo récord: %1!</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Aprendiz</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>You have beaten %1, the top of the ladder!</source>
        <translation>¡Has ganado a %1 y estás en lo más alto!</translation>
    </message>
    <message>
        <source>You have beaten %1 without help!</source>
        <translation>¡Has ganado a %1 sin ayuda!</translation>
    </message>
</context>
<context>
    <name>Habits</name>
    <message>
        <source>After losing, you kept the same pick</source>
        <translation>Tras perder, repetiste jugada</translation>
    </message>
    <message>
        <source>After losing, you switched to what beat you</source>
        <translation>Tras perder, cambiaste a lo que te ganó</translation>
    </message>
    <message>
        <source>After losing, you switched to what would have won</source>
        <translation>Tras perder, cambiaste a lo que habría ganado</translation>
    </message>
    <message>
        <source>After winning, you kept the same pick</source>
        <translation>Tras ganar, repetiste jugada</translation>
    </message>
    <message>
        <source>After winning, you switched to what neither had picked</source>
        <translation>Tras ganar, cambiaste a lo que nadie había elegido</translation>
    </message>
    <message>
        <source>After winning, you switched to what you had beaten</source>
        <translation>Tras ganar, cambiaste a lo que habías vencido</translation>
    </message>
    <message>
        <source>After a tie, you kept the same pick</source>
        <translation>Tras empatar, repetiste jugada</translation>
    </message>
    <message>
        <source>After a tie, you switched to what would have won</source>
        <translation>Tras empatar, cambiaste a lo que habría ganado</translation>
    </message>
    <message>
        <source>After a tie, you switched to what would have lost</source>
        <translation>Tras empatar, cambiaste a lo que habría perdido</translation>
    </message>
    <message>
        <source>You kept the same pick</source>
        <translation>Repetiste jugada</translation>
    </message>
    <message>
        <source>You went round from rock to paper to scissors</source>
        <translation>Seguiste el orden piedra, papel, tijera</translation>
    </message>
    <message>
        <source>You went round from scissors to paper to rock</source>
        <translation>Seguiste el orden tijera, papel, piedra</translation>
    </message>
    <message>
        <source>You copied the computer’s last pick</source>
        <translation>Copiaste la última jugada del ordenador</translation>
    </message>
    <message>
        <source>You picked what beats the computer’s last pick</source>
        <translation>Elegiste lo que gana a la última jugada del ordenador</translation>
    </message>
    <message>
        <source>You picked what loses to the computer’s last pick</source>
        <translation>Elegiste lo que pierde con la última jugada del ordenador</translation>
    </message>
    <message>
        <source>You picked %1</source>
        <translation>Elegiste %1</translation>
    </message>
    <message>
        <source>After %1, you picked %2</source>
        <translation>Después de %1, elegiste %2</translation>
    </message>
    <message>
        <source>The Learner has found no habit in your picks.</source>
        <translation>El Aprendiz no ha visto ninguna costumbre en tus jugadas.</translation>
    </message>
    <message>
        <source>%1 %2 times out of %3.</source>
        <translation>%1 %2 de %3 veces.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Every finished match is here. Filter the list, choose a match to replay it, and export what you see. Import your pupils’ histories, then open the class view to set them beside the exact odds.</source>
        <translation>Aquí están todas las partidas terminadas. Filtra la lista, elige una partida para repasarla y exporta lo que ves. Importa los historiales de tus alumnos y abre la vista de clase para compararlos con las probabilidades exactas.</translation>
    </message>
    <message>
        <source>Rules and guide</source>
        <translation>Reglas y guía</translation>
    </message>
    <message>
        <source>Play, then see the odds</source>
        <translation>Juega y mira las probabilidades</translation>
    </message>
    <message>
        <source>Every move is saved at once, so you can stop at any time. Beside each table, the bars show what has been seen and the lines what should happen in the long run. Hide the odds to predict first. Then play, or simulate a million tries, and watch the Trend close in on the exact value. The verdict says how often luck alone is that uneven; it is a hint, never proof.</source>
        <translation>Cada jugada se guarda al momento, así que puedes parar cuando quieras. Junto a cada mesa, las barras muestran lo que ha salido y las líneas, lo que debería pasar a la larga. Oculta las probabilidades para predecir primero. Luego juega, o simula un millón de intentos, y mira cómo la Tendencia se acerca al valor exacto. El veredicto dice con qué frecuencia la suerte sola es así de desigual; es una pista, nunca una prueba.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>About Parlour</source>
        <translation>Acerca de Parlour</translation>
    </message>
    <message>
        <source>An offline games table for families and classrooms. Its translations are machine-made.</source>
        <translation>Una mesa de juegos sin conexión para familias y aulas. Sus traducciones son automáticas.</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>Carpeta de datos</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>SQLite is in the public domain. The Learner’s table of what people do comes from data by Brockbank and Vul (2024), released under CC0.</source>
        <translation>SQLite es de dominio público. La tabla del Aprendiz sobre lo que hace la gente procede de datos de Brockbank y Vul (2024), publicados bajo CC0.</translation>
    </message>
    <message>
        <source>Make the main move</source>
        <translation>Hacer la jugada principal</translation>
    </message>
    <message>
        <source>Start a rematch</source>
        <translation>Empezar la revancha</translation>
    </message>
    <message>
        <source>Set up a new game</source>
        <translation>Preparar una partida nueva</translation>
    </message>
    <message>
        <source>Move to the next control</source>
        <translation>Pasar al siguiente control</translation>
    </message>
    <message>
        <source>Show or hide the odds</source>
        <translation>Mostrar u ocultar las probabilidades</translation>
    </message>
    <message>
        <source>Enter or leave full screen</source>
        <translation>Activar o quitar la pantalla completa</translation>
    </message>
    <message>
        <source>Paste a class list</source>
        <translation>Pegar una lista de clase</translation>
    </message>
    <message>
        <source>Delete the selected matches</source>
        <translation>Eliminar las partidas seleccionadas</translation>
    </message>
    <message>
        <source>Open the rules and the guide</source>
        <translation>Abrir las reglas y la guía</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Add a player by their full name, or import, paste or drop a class list. Select a player to edit their names, make a gamer tag from their name and a number, or delete them. Select several to move them to a class, to merge two who are one, or to delete them. Once there are classes, each list can be narrowed to one.</source>
        <translation>Añade un jugador por su nombre completo, o importa, pega o arrastra una lista de clase. Selecciona un jugador para editar sus nombres, crear un alias con su nombre y un número, o eliminarlo. Selecciona varios para moverlos a una clase, unir dos que son el mismo o eliminarlos. Cuando hay clases, cada lista puede limitarse a una.</translation>
    </message>
    <message>
        <source>Go to the history</source>
        <translation>Ir al historial</translation>
    </message>
    <message>
        <source>Turn the sound off or on</source>
        <translation>Quitar o poner el sonido</translation>
    </message>
    <message>
        <source>Each player’s page has their records and form, and shows whether their choices are improving.</source>
        <translation>La página de cada jugador muestra sus récords y su forma, y si sus decisiones mejoran.</translation>
    </message>
    <message>
        <source>Point at a bar for its figures, and press More for everything else.</source>
        <translation>Señala una barra para ver sus cifras, y pulsa «Más» para todo lo demás.</translation>
    </message>
    <message>
        <source>Review shows how much of a game of Pig or Five Dice was luck.</source>
        <translation>«Análisis» muestra cuánto de una partida de Cerdito o Cinco dados fue suerte.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Rules and guide</source>
        <translation>&amp;Reglas y guía</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>&amp;About Parlour</source>
        <translation>&amp;Acerca de Parlour</translation>
    </message>
    <message>
        <source>Choose a ready lesson or build a new one, and hand it out to a folder that your pupils can reach. Each opens the file, picks their name, answers, plays and hands in. Results, Answers and Markbook fill as their files arrive; without computers, type in tallies and count hands. Reveal shows the exact odds and the right answers, and Print gives worksheets and their key.</source>
        <translation>Elige una lección lista o crea una nueva, y repártela en una carpeta al alcance de tus alumnos. Cada uno abre el archivo, elige su nombre, responde, juega y entrega. «Resultados», «Respuestas» y «Calificaciones» se llenan según llegan los archivos; sin ordenadores, escribe los recuentos y cuenta las manos. «Revelar» muestra las probabilidades exactas y las respuestas correctas, e «Imprimir» da fichas de trabajo y sus soluciones.</translation>
    </message>
    <message>
        <source>Choose a game to read its report. Under Manage, add games and managers of your own and submit scores. A download is only counted: nothing is fetched or charged. A built-in game’s best score comes from the history.</source>
        <translation>Elige un juego para leer su informe. En «Gestionar», añade tus propios juegos y gestores y envía puntuaciones. Una descarga solo se cuenta: no se descarga ni se cobra nada. La mejor puntuación de un juego incluido sale del historial.</translation>
    </message>
    <message>
        <source>Go to Home</source>
        <translation>Ir al inicio</translation>
    </message>
    <message>
        <source>Go to the first game; the other digits go to the tabs after it</source>
        <translation>Ir al primer juego; las demás cifras llevan a las pestañas siguientes</translation>
    </message>
    <message>
        <source>Type your name or tick your face, and the tables seat you. Choose any game, or press a robot to challenge it: a win without the coach’s help gives it a tick. Today’s five are puzzles at your own level, and some come from mistakes in your own games. In this month’s table, Luck is your games with lucky dice minus those with unlucky dice.</source>
        <translation>Escribe tu nombre o marca tu cara, y tendrás sitio en las mesas. Elige un juego o pulsa un robot para retarlo: si le ganas sin ayuda del entrenador, queda marcado. «Los cinco de hoy» son acertijos de tu nivel, y algunos salen de errores de tus propias partidas. En la tabla de este mes, «Suerte» son tus partidas con buena suerte en los dados menos las de mala suerte.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>=== GAME HISTORY ===</source>
        <translation>=== HISTORIAL DE PARTIDAS ===</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>These games have no puzzles.</source>
        <translation>Estos juegos no tienen acertijos.</translation>
    </message>
    <message>
        <source>What would you do?</source>
        <translation>¿Qué harías?</translation>
    </message>
    <message>
        <source>What are the chances?</source>
        <translation>¿Qué probabilidad hay?</translation>
    </message>
    <message>
        <source>No game has more than %1 seats. Untick somebody first.</source>
        <translation>Ningún juego tiene más de %1 puestos. Desmarca antes a alguien.</translation>
    </message>
    <message>
        <source>The more there is of a colour, the likelier it is to come up.</source>
        <translation>Cuanto más hay de un color, más probable es que salga.</translation>
    </message>
    <message>
        <source>Several players have that name. Choose from the list, or type more of it.</source>
        <translation>Varios jugadores se llaman así. Elige en la lista o escribe más del nombre.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>There is no heading, so “Smith, Bob” is read as last name, then first name.</source>
        <translation>No hay encabezado, así que «García, Ana» se lee como apellido y luego nombre.</translation>
    </message>
    <message>
        <source>There is no heading, so column %1 is read as the whole name.</source>
        <translation>No hay encabezado, así que la columna %1 se lee como nombre completo.</translation>
    </message>
    <message>
        <source>There is no heading, so first names are taken to come before last names.</source>
        <translation>No hay encabezado, así que se supone que el nombre va antes del apellido.</translation>
    </message>
    <message>
        <source>A class list can have at most %1 players and 10 MB.</source>
        <translation>Una lista de clase puede tener como máximo %1 jugadores y 10 MB.</translation>
    </message>
    <message>
        <source>This is a history file, not a class list. Import it as a history.</source>
        <translation>Es un archivo de historial, no una lista de clase. Impórtalo como historial.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>No contiene nada.</translation>
    </message>
    <message>
        <source>It is not UTF-8, so it was read as %1. Check the accents.</source>
        <translation>No es UTF-8, así que se leyó como %1. Revisa los acentos.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>A row can have at most 64 KB. Is a quotation mark left open?</source>
        <translation>Una fila puede tener como máximo 64 KB. ¿Hay comillas sin cerrar?</translation>
    </message>
    <message>
        <source>A quotation mark is opened and never closed.</source>
        <translation>Hay comillas que se abren y no se cierran.</translation>
    </message>
    <message>
        <source>The column %1 holds “%2”, where it needs %3.</source>
        <translation>La columna %1 contiene «%2», pero necesita %3.</translation>
    </message>
    <message>
        <source>a UUID</source>
        <translation>un UUID</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un número entero</translation>
    </message>
    <message>
        <source>“win”, “loss”, “tie” or nothing</source>
        <translation>«win», «loss», «tie» o nada</translation>
    </message>
    <message>
        <source>The outcome is given as “%1”, but the moves make it “%2”. Is a seat missing?</source>
        <translation>El resultado indicado es «%1», pero las jugadas dan «%2». ¿Falta un puesto?</translation>
    </message>
    <message>
        <source>The score is given as %1, but the moves make it %2.</source>
        <translation>La puntuación indicada es %1, pero las jugadas dan %2.</translation>
    </message>
    <message>
        <source>A history file can have at most 2 GB.</source>
        <translation>Un archivo de historial puede tener como máximo 2 GB.</translation>
    </message>
    <message>
        <source>The column %1 is missing.</source>
        <translation>Falta la columna %1.</translation>
    </message>
    <message>
        <source>a time with the year first, such as 2026-03-01T09:30:00Z</source>
        <translation>una fecha y hora con el año primero, como 2026-03-01T09:30:00Z</translation>
    </message>
    <message>
        <source>Seat %1 of this match is missing.</source>
        <translation>Falta el puesto %1 de esta partida.</translation>
    </message>
    <message>
        <source>Its game, setup or time differs from line %1 of the same match.</source>
        <translation>Su juego, ajustes u hora no coinciden con la línea %1 de la misma partida.</translation>
    </message>
    <message>
        <source>Seat %1 is taken twice, or is not a seat of this game.</source>
        <translation>El puesto %1 está repetido o no existe en este juego.</translation>
    </message>
    <message>
        <source>The moves number %1, where this game has %2.</source>
        <translation>El número de jugadas es %1, pero este juego tiene %2.</translation>
    </message>
    <message>
        <source>Matches: %1 new, %2 known.</source>
        <translation>Partidas nuevas: %1; conocidas: %2.</translation>
    </message>
    <message>
        <source>It cannot be opened: %1.</source>
        <translation>No se puede abrir: %1.</translation>
    </message>
    <message>
        <source>It is a folder. Choose the files in it.</source>
        <translation>Es una carpeta. Elige los archivos que contiene.</translation>
    </message>
    <message>
        <source>It has no name.</source>
        <translation>No tiene nombre.</translation>
    </message>
    <message>
        <source>It is a title or a heading.</source>
        <translation>Es un título o un encabezado.</translation>
    </message>
    <message>
        <source>It does not look like a pupil.</source>
        <translation>No parece un alumno.</translation>
    </message>
    <message>
        <source>Players: %1 new, %2 known. Rows skipped: %3.</source>
        <translation>Jugadores nuevos: %1; conocidos: %2. Filas omitidas: %3.</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>una imagen</translation>
    </message>
    <message>
        <source>a formatted document, such as a PDF or a web page</source>
        <translation>un documento con formato, como un PDF o una página web</translation>
    </message>
    <message>
        <source>This is a database, not plain text. To use a backup, choose Restore in the File menu.</source>
        <translation>Esto es una base de datos, no texto simple. Para usar una copia de seguridad, elige Restaurar en el menú Archivo.</translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>No se puede leer.</translation>
    </message>
    <message>
        <source>a file of another kind</source>
        <translation>un archivo de otro tipo</translation>
    </message>
    <message>
        <source>There is no heading, so the names in capitals are read as last names.</source>
        <translation>No hay encabezado, así que los nombres en mayúsculas se leen como apellidos.</translation>
    </message>
    <message>
        <source>It has email addresses, but no names.</source>
        <translation>Tiene direcciones de correo, pero no nombres.</translation>
    </message>
    <message>
        <source>This is %1. Save or export it as CSV, .xlsx or .ods, or copy the names and paste them.</source>
        <translation>Esto es %1. Guárdalo o expórtalo como CSV, .xlsx u .ods, o copia los nombres y pégalos.</translation>
    </message>
    <message>
        <source>a document, an archive, or a workbook that is old, damaged or protected by a password</source>
        <translation>un documento, un archivo comprimido o un libro antiguo, dañado o protegido con contraseña</translation>
    </message>
    <message>
        <source>This is not a history file: it has no match_id heading. Export the history from Parlour as a workbook or as CSV.</source>
        <translation>No es un archivo de historial: le falta el encabezado match_id. Exporta el historial desde Parlour como libro o como CSV.</translation>
    </message>
    <message>
        <source>It is not ticked.</source>
        <translation>No está marcada.</translation>
    </message>
    <message>
        <source>It repeats line %1.</source>
        <translation>Repite la línea %1.</translation>
    </message>
    <message>
        <source>In the list more than once: %1.</source>
        <translation>Más de una vez en la lista: %1.</translation>
    </message>
    <message>
        <source>Its letters are in an encoding that cannot be told for sure. Choose the encoding, or save it again as “CSV UTF-8”.</source>
        <translation>No se puede saber con seguridad la codificación de sus letras. Elígela, o guárdalo de nuevo como «CSV UTF-8».</translation>
    </message>
    <message>
        <source>Some of its letters are not in the encoding %1.</source>
        <translation>Algunas de sus letras no están en la codificación %1.</translation>
    </message>
    <message>
        <source>There is no encoding “%1”. Names such as windows-1250 or macintosh work.</source>
        <translation>No existe la codificación «%1». Sirven nombres como windows-1250 o macintosh.</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>columna %1</translation>
    </message>
    <message>
        <source>Hidden rows were left out: %1.</source>
        <translation>Se han omitido filas ocultas: %1.</translation>
    </message>
    <message>
        <source>The pupils have only one name each, and these columns of text were not used: %1.</source>
        <translation>Los alumnos solo tienen un nombre cada uno, y no se han usado estas columnas de texto: %1.</translation>
    </message>
    <message>
        <source>Column %1 is headed %2 too, and was not used.</source>
        <translation>La columna %1 también se titula %2, y no se ha usado.</translation>
    </message>
    <message>
        <source>The column %1 is read as the first name.</source>
        <translation>La columna %1 se lee como el nombre.</translation>
    </message>
    <message>
        <source>The column %1 is read as the last name.</source>
        <translation>La columna %1 se lee como los apellidos.</translation>
    </message>
    <message>
        <source>The column %1 is read as the whole name.</source>
        <translation>La columna %1 se lee como nombre completo.</translation>
    </message>
    <message>
        <source>It is hidden.</source>
        <translation>Está oculta.</translation>
    </message>
    <message>
        <source>It belongs to the row above.</source>
        <translation>Pertenece a la fila de arriba.</translation>
    </message>
    <message>
        <source>The moves of one seat can fill at most 64 KB.</source>
        <translation>Las jugadas de un puesto pueden ocupar como máximo 64 KB.</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation>%1 debe ser un número entero de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 can have at most %2 characters.</source>
        <translation>%1 puede tener como máximo %2 caracteres.</translation>
    </message>
    <message>
        <source>%1 cannot hold control characters, such as tabs or line breaks.</source>
        <translation>%1 no puede contener caracteres de control, como tabulaciones o saltos de línea.</translation>
    </message>
    <message>
        <source>%1 cannot be empty.</source>
        <translation>%1 no puede quedar en blanco.</translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>The setup must be an experiment’s ID and its title, not “%1”.</source>
        <translation>El ajuste debe ser el ID de un experimento y su título, no «%1».</translation>
    </message>
    <message>
        <source>The title</source>
        <translation>El título</translation>
    </message>
    <message>
        <source>Open this experiment’s file in the Lab to see its odds.</source>
        <translation>Abre el archivo de este experimento en el Laboratorio para ver sus probabilidades.</translation>
    </message>
    <message>
        <source>1 try in %1 gives %2.</source>
        <translation>1 intento de cada %1 da %2.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Resultado: %1</translation>
    </message>
    <message>
        <source>%1 drew %2</source>
        <translation>%1 sacó %2</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>The labels of this trial fill more than 60 KB, which is the limit. It can still be simulated.</source>
        <translation>Los nombres de este intento ocupan más de 60 KB, que es el límite. Aún se puede simular.</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Laboratorio</translation>
    </message>
    <message>
        <source>To try out coins, dice, spinners and bags</source>
        <translation>Probar monedas, dados, ruletas y bolsas</translation>
    </message>
    <message>
        <source>It has no outcomes.</source>
        <translation>No tiene resultados.</translation>
    </message>
    <message>
        <source>The number of outcomes</source>
        <translation>El número de resultados</translation>
    </message>
    <message>
        <source>The number of draws</source>
        <translation>El número de extracciones</translation>
    </message>
    <message>
        <source>A label</source>
        <translation>Un nombre</translation>
    </message>
    <message>
        <source>The label “%1” is there twice.</source>
        <translation>El nombre «%1» aparece dos veces.</translation>
    </message>
    <message>
        <source>The weight of “%1”</source>
        <translation>El peso de «%1»</translation>
    </message>
    <message>
        <source>The colour of “%1” must be written like #f7c531.</source>
        <translation>El color de «%1» debe escribirse como #f7c531.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number, so it needs a value for what is recorded.</source>
        <translation>«%1» no es un número entero, así que necesita un valor para lo que se anota.</translation>
    </message>
    <message>
        <source>It has more draws than counters.</source>
        <translation>Tiene más extracciones que fichas.</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>La pregunta</translation>
    </message>
    <message>
        <source>The number of steps</source>
        <translation>El número de pasos</translation>
    </message>
    <message>
        <source>The number of draws in all</source>
        <translation>El número total de extracciones</translation>
    </message>
    <message>
        <source>What is recorded needs a label to look for, under “of”.</source>
        <translation>Lo que se anota necesita un nombre que buscar, en «of».</translation>
    </message>
    <message>
        <source>No outcome has the label “%1”, which is to be looked for.</source>
        <translation>Ningún resultado tiene el nombre buscado, «%1».</translation>
    </message>
    <message>
        <source>The draws can come in more than 10^15 orders, which is the limit. Record something else, or draw less often.</source>
        <translation>Las extracciones tienen más de 10^15 órdenes, que es el límite. Anota otra cosa o saca menos veces.</translation>
    </message>
    <message>
        <source>The stake</source>
        <translation>La apuesta</translation>
    </message>
    <message>
        <source>A prize</source>
        <translation>Un premio</translation>
    </message>
    <message>
        <source>A part in braces, { }, must stand where there is %1.</source>
        <translation>Donde hay %1 debe ir una parte entre llaves, { }.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Falta «%1».</translation>
    </message>
    <message>
        <source>“%1” must be text in quotation marks.</source>
        <translation>«%1» debe ser texto entre comillas.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number.</source>
        <translation>«%1» debe ser un número entero.</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>«%1» debe ser true o false.</translation>
    </message>
    <message>
        <source>“%1” must be a list in square brackets.</source>
        <translation>«%1» debe ser una lista entre corchetes.</translation>
    </message>
    <message>
        <source>“%1” must be one of %2.</source>
        <translation>«%1» debe ser uno de %2.</translation>
    </message>
    <message>
        <source>The mystery does not fit its outcomes. The file has been changed.</source>
        <translation>El misterio no encaja con sus resultados. El archivo se ha modificado.</translation>
    </message>
    <message>
        <source>This is not an experiment file, or it has a mistake in line %1. Look for a missing or extra comma, bracket or quotation mark.</source>
        <translation>No es un archivo de experimento, o tiene un error en la línea %1. Busca una coma, un paréntesis o unas comillas que falten o sobren.</translation>
    </message>
    <message>
        <source>A number in it is too large.</source>
        <translation>Contiene un número demasiado grande.</translation>
    </message>
    <message>
        <source>An experiment file can have at most 1 MB.</source>
        <translation>Un archivo de experimento puede tener como mucho 1 MB.</translation>
    </message>
    <message>
        <source>This is not an experiment file: it has no “parlour” version.</source>
        <translation>No es un archivo de experimento: falta la versión «parlour».</translation>
    </message>
    <message>
        <source>This experiment is from a newer version of Parlour: its format is %1, and this one reads %2.</source>
        <translation>Este experimento es de una versión más nueva de Parlour: su formato es %1, y esta lee el %2.</translation>
    </message>
    <message>
        <source>The version</source>
        <translation>La versión</translation>
    </message>
    <message>
        <source>the result is %1</source>
        <translation>el resultado es %1</translation>
    </message>
    <message>
        <source>the result is %1 or less</source>
        <translation>el resultado es %1 o menos</translation>
    </message>
    <message>
        <source>the result is %1 or more</source>
        <translation>el resultado es %1 o más</translation>
    </message>
    <message>
        <source>the result is even</source>
        <translation>el resultado es par</translation>
    </message>
    <message>
        <source>all are different</source>
        <translation>todos son distintos</translation>
    </message>
    <message>
        <source>all are the same</source>
        <translation>todos son iguales</translation>
    </message>
    <message>
        <source>at least one is %1</source>
        <translation>al menos uno es %1</translation>
    </message>
    <message>
        <source>not (%1)</source>
        <translation>no (%1)</translation>
    </message>
    <message>
        <source>The chance that %1</source>
        <translation>La probabilidad de «%1»</translation>
    </message>
    <message>
        <source>The chance that %1 and %2</source>
        <translation>La probabilidad de «%1» y «%2»</translation>
    </message>
    <message>
        <source>The chance that %1 or %2</source>
        <translation>La probabilidad de «%1» o «%2»</translation>
    </message>
    <message>
        <source>The chance that %1, given that %2</source>
        <translation>La probabilidad de «%1», dado «%2»</translation>
    </message>
    <message>
        <source>What is given can never happen.</source>
        <translation>La condición no puede darse nunca.</translation>
    </message>
    <message>
        <source>Seen: %1 of %2 (%3).</source>
        <translation>Visto: %1 de %2 (%3).</translation>
    </message>
    <message>
        <source>A and B are independent: %1 × %2 = %3, and both together have just that chance.</source>
        <translation>A y B son independientes: %1 × %2 = %3, y los dos juntos tienen justo esa probabilidad.</translation>
    </message>
    <message>
        <source>A and B are not independent: %1 × %2 = %3, but both together have %4.</source>
        <translation>A y B no son independientes: %1 × %2 = %3, pero los dos juntos tienen %4.</translation>
    </message>
    <message>
        <source>This is a mystery: its odds stay hidden until it is revealed.</source>
        <translation>Es un misterio: sus probabilidades siguen ocultas hasta que se revele.</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>as</translation>
    </message>
    <message>
        <source>Two counters from a bag</source>
        <translation>Dos fichas de una bolsa</translation>
    </message>
    <message>
        <source>Is one of each likelier than two the same?</source>
        <translation>¿Es más probable una de cada que dos iguales?</translation>
    </message>
    <message>
        <source>Two coins</source>
        <translation>Dos monedas</translation>
    </message>
    <message>
        <source>Are no heads, one head and two heads equally likely?</source>
        <translation>¿Son igual de probables cero, una y dos caras?</translation>
    </message>
    <message>
        <source>heads</source>
        <translation>cara</translation>
    </message>
    <message>
        <source>tails</source>
        <translation>cruz</translation>
    </message>
    <message>
        <source>An unequal spinner</source>
        <translation>Una ruleta desigual</translation>
    </message>
    <message>
        <source>There are three colours. Is each a third?</source>
        <translation>Hay tres colores. ¿Tiene cada uno un tercio?</translation>
    </message>
    <message>
        <source>The difference of two dice</source>
        <translation>La diferencia de dos dados</translation>
    </message>
    <message>
        <source>Which difference comes up most?</source>
        <translation>¿Qué diferencia sale más?</translation>
    </message>
    <message>
        <source>The product of two dice</source>
        <translation>El producto de dos dados</translation>
    </message>
    <message>
        <source>Is an even product as likely as an odd one?</source>
        <translation>¿Es tan probable un producto par como uno impar?</translation>
    </message>
    <message>
        <source>A six in four rolls</source>
        <translation>Un seis en cuatro tiradas</translation>
    </message>
    <message>
        <source>Would you bet on at least one six?</source>
        <translation>¿Apostarías por al menos un seis?</translation>
    </message>
    <message>
        <source>Rolls until a six</source>
        <translation>Tiradas hasta un seis</translation>
    </message>
    <message>
        <source>On which roll is the first six likeliest?</source>
        <translation>¿En qué tirada es más probable el primer seis?</translation>
    </message>
    <message>
        <source>Shared birthdays</source>
        <translation>Cumpleaños compartidos</translation>
    </message>
    <message>
        <source>Will 30 pupils have 30 different birthdays?</source>
        <translation>¿Tendrán 30 alumnos 30 cumpleaños distintos?</translation>
    </message>
    <message>
        <source>Aces in a hand</source>
        <translation>Ases en una mano</translation>
    </message>
    <message>
        <source>How many aces are there in 13 cards from 52?</source>
        <translation>¿Cuántos ases hay en 13 cartas de 52?</translation>
    </message>
    <message>
        <source>other</source>
        <translation>otra</translation>
    </message>
    <message>
        <source>A fairground game</source>
        <translation>Un juego de feria</translation>
    </message>
    <message>
        <source>Pay 2, and win 3, 6 or 20 for one, two or three sixes. Is it worth playing?</source>
        <translation>Paga 2 y gana 3, 6 o 20 por uno, dos o tres seises. ¿Vale la pena jugar?</translation>
    </message>
    <message>
        <source>A mystery bag</source>
        <translation>Una bolsa misteriosa</translation>
    </message>
    <message>
        <source>There are ten counters. How many of each colour?</source>
        <translation>Hay diez fichas. ¿Cuántas de cada color?</translation>
    </message>
    <message>
        <source>A mystery die</source>
        <translation>Un dado misterioso</translation>
    </message>
    <message>
        <source>Is it loaded, and if so, how?</source>
        <translation>¿Está trucado? Y si lo está, ¿cómo?</translation>
    </message>
    <message>
        <source>What came up, in order</source>
        <translation>Lo que salió, en orden</translation>
    </message>
    <message>
        <source>How many were “%1”</source>
        <translation>Cuántos fueron «%1»</translation>
    </message>
    <message>
        <source>How many different ones</source>
        <translation>Cuántos distintos</translation>
    </message>
    <message>
        <source>The numbers added up</source>
        <translation>Los números sumados</translation>
    </message>
    <message>
        <source>The numbers multiplied</source>
        <translation>Los números multiplicados</translation>
    </message>
    <message>
        <source>The highest number</source>
        <translation>El número más alto</translation>
    </message>
    <message>
        <source>The highest less the lowest</source>
        <translation>El mayor menos el menor</translation>
    </message>
    <message>
        <source>How many tries until “%1”</source>
        <translation>Cuántos intentos hasta «%1»</translation>
    </message>
    <message>
        <source>This needs an experiment whose results span at most %1.</source>
        <translation>Para esto, los resultados del experimento deben abarcar como mucho %1.</translation>
    </message>
    <message>
        <source>the rows that were clicked</source>
        <translation>las filas pulsadas</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>Tu idea</translation>
    </message>
    <message>
        <source>That is not the word.</source>
        <translation>Esa no es la palabra.</translation>
    </message>
    <message>
        <source>It is damaged, or was not saved as UTF-8 text.</source>
        <translation>Está dañado o no se guardó como texto UTF-8.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>The teacher’s word</source>
        <translation>La palabra del docente</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>A guess can be made for at most %1 outcomes.</source>
        <translation>Se puede adivinar con %1 resultados como mucho.</translation>
    </message>
    <message>
        <source>How many of each?</source>
        <translation>¿Cuántos de cada?</translation>
    </message>
    <message>
        <source>Choose an experiment and press Draw. Predict hides the exact odds until you compare your guess with them. Under More, the tree, the two-way table and the Venn diagram show the chance of the events that you pick below them, click in them or build. New starts your own experiment, whose steps can depend on each other. Change alters one, gives it prizes, or makes it a mystery; File saves it for others. In a mystery, draw, guess what is inside, see how well that fits, and then reveal it. What you draw by hand is kept in the history, and simulations are not.</source>
        <translation>Elige un experimento y pulsa Sacar. Predecir oculta las probabilidades exactas hasta que compares tu idea con ellas. En Más, el árbol, la tabla de doble entrada y el diagrama de Venn muestran la probabilidad de los sucesos que elijas debajo, pulses en ellos o construyas. Con Nuevo empiezas tu propio experimento, cuyos pasos pueden depender unos de otros. Con Cambiar modificas uno, le pones premios o lo haces un misterio; Archivo lo guarda para otros. En un misterio, saca, adivina qué hay dentro, mira si encaja y luego revélalo. Lo que sacas a mano queda en el historial; las simulaciones, no.</translation>
    </message>
    <message>
        <source>none is %1</source>
        <translation>ninguno es %1</translation>
    </message>
    <message>
        <source>exactly one is %1</source>
        <translation>exactamente uno es %1</translation>
    </message>
    <message>
        <source>exactly %2 are %1</source>
        <translation>exactamente %2 son %1</translation>
    </message>
    <message>
        <source>at least %2 are %1</source>
        <translation>al menos %2 son %1</translation>
    </message>
    <message>
        <source>from %3 to %2 are %1</source>
        <translation>de %3 a %2 son %1</translation>
    </message>
    <message>
        <source>at most one is %1</source>
        <translation>como mucho uno es %1</translation>
    </message>
    <message>
        <source>at most %2 are %1</source>
        <translation>como mucho %2 son %1</translation>
    </message>
    <message>
        <source>the result is from %1 to %2</source>
        <translation>el resultado está entre %1 y %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>There is no draw %1: a trial has %2.</source>
        <translation>No hay extracción %1: un intento tiene %2.</translation>
    </message>
    <message>
        <source>No outcome of draw %1 has the label or tag “%2”.</source>
        <translation>Ningún resultado de la extracción %1 tiene el nombre o la etiqueta «%2».</translation>
    </message>
    <message>
        <source>An event can be at most %1 deep.</source>
        <translation>Un suceso puede tener como mucho %1 niveles.</translation>
    </message>
    <message>
        <source>An event’s name</source>
        <translation>El nombre de un suceso</translation>
    </message>
    <message>
        <source>No outcome has the label or tag “%1”.</source>
        <translation>Ningún resultado tiene el nombre o la etiqueta «%1».</translation>
    </message>
    <message>
        <source>It asks about a number, but the results are not numbers.</source>
        <translation>Pregunta por un número, pero los resultados no son números.</translation>
    </message>
    <message>
        <source>“from” is more than “to”.</source>
        <translation>«from» es mayor que «to».</translation>
    </message>
    <message>
        <source>“and” and “or” need at least one event to join.</source>
        <translation>«and» y «or» necesitan al menos un suceso.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 es %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 no es %2</translation>
    </message>
    <message>
        <source>An event needs just one of “draw”, “count”, “from” and “to”, “even”, “all”, “not”, “and” and “or”.</source>
        <translation>Un suceso necesita solo uno de «draw», «count», «from» y «to», «even», «all», «not», «and» y «or».</translation>
    </message>
    <message>
        <source>draw %1</source>
        <translation>la extracción %1</translation>
    </message>
    <message>
        <source>“%1” can have at most %2 tags.</source>
        <translation>«%1» puede tener como mucho %2 etiquetas.</translation>
    </message>
    <message>
        <source>A tag of “%1”</source>
        <translation>Una etiqueta de «%1»</translation>
    </message>
    <message>
        <source>The first step cannot have “after”, since no step comes before it.</source>
        <translation>El primer paso no puede tener «after», porque no hay ninguno antes.</translation>
    </message>
    <message>
        <source>“after” has no outcomes for “%1”.</source>
        <translation>«after» no tiene resultados para «%1».</translation>
    </message>
    <message>
        <source>“after” has a list for “%1”, which the step before cannot give.</source>
        <translation>«after» tiene una lista para «%1», que no puede salir en el paso anterior.</translation>
    </message>
    <message>
        <source>“after” must have one list for each label of the step before, in order.</source>
        <translation>«after» debe tener, en orden, una lista por cada nombre del paso anterior.</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>After “%1”</source>
        <translation>Tras «%1»</translation>
    </message>
    <message>
        <source>The number of events</source>
        <translation>El número de sucesos</translation>
    </message>
    <message>
        <source>The number of questions</source>
        <translation>El número de preguntas</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>Suceso %1</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Pregunta %1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>“%1” needs version 2 of the format, so “parlour” must be 2.</source>
        <translation>«%1» necesita la versión 2 del formato, así que «parlour» debe ser 2.</translation>
    </message>
    <message>
        <source>“after” must give a list of outcomes for each label, in braces, { }.</source>
        <translation>«after» debe dar, entre llaves, { }, una lista de resultados por cada nombre.</translation>
    </message>
    <message>
        <source>“after” stands in place of “outcomes”, so a step cannot have both.</source>
        <translation>«after» va en lugar de «outcomes», así que un paso no puede tener ambos.</translation>
    </message>
    <message>
        <source>Late for school</source>
        <translation>Tarde al colegio</translation>
    </message>
    <message>
        <source>The bus is late more often in the rain. How often is it late?</source>
        <translation>Con lluvia, el autobús se retrasa más. ¿Con qué frecuencia se retrasa?</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Bus</source>
        <translation>Autobús</translation>
    </message>
    <message>
        <source>rain</source>
        <translation>lluvioso</translation>
    </message>
    <message>
        <source>dry</source>
        <translation>seco</translation>
    </message>
    <message>
        <source>late</source>
        <translation>impuntual</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>puntual</translation>
    </message>
    <message>
        <source>A medical test</source>
        <translation>Una prueba médica</translation>
    </message>
    <message>
        <source>The test is positive. How likely is it that the patient is ill?</source>
        <translation>El test es positivo. ¿Qué probabilidad hay de que el paciente esté enfermo?</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Paciente</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>ill</source>
        <translation>enfermo</translation>
    </message>
    <message>
        <source>well</source>
        <translation>sano</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>positivo</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>negativo</translation>
    </message>
    <message>
        <source>Pick a bag</source>
        <translation>Elige una bolsa</translation>
    </message>
    <message>
        <source>The counter is red. Which bag did it come from?</source>
        <translation>La ficha es roja. ¿De qué bolsa ha salido?</translation>
    </message>
    <message>
        <source>Bag</source>
        <translation>Bolsa</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Two cards</source>
        <translation>Dos cartas</translation>
    </message>
    <message>
        <source>Two cards are dealt. How likely is it that both are hearts?</source>
        <translation>Se reparten dos cartas. ¿Qué probabilidad hay de que ambas sean corazones?</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>corazón</translation>
    </message>
    <message>
        <source>Three doors</source>
        <translation>Tres puertas</translation>
    </message>
    <message>
        <source>One door hides a car. You pick a door, and the host shows a goat behind another. Stay or switch?</source>
        <translation>Una puerta esconde un coche. Eliges una y el presentador muestra una cabra tras otra. ¿Mantener o cambiar?</translation>
    </message>
    <message>
        <source>Your first pick</source>
        <translation>Tu primera elección</translation>
    </message>
    <message>
        <source>car</source>
        <translation>coche</translation>
    </message>
    <message>
        <source>goat</source>
        <translation>cabra</translation>
    </message>
    <message>
        <source>Runs in coin flips</source>
        <translation>Rachas al lanzar una moneda</translation>
    </message>
    <message>
        <source>In 100 flips, how long is the longest run of one side?</source>
        <translation>En 100 lanzamientos, ¿cuánto dura la racha más larga de un lado?</translation>
    </message>
    <message>
        <source>Counters, coins and spinners</source>
        <translation>Fichas, monedas y ruletas</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>One thing depends on another</source>
        <translation>Una cosa depende de otra</translation>
    </message>
    <message>
        <source>Cards and coincidences</source>
        <translation>Cartas y coincidencias</translation>
    </message>
    <message>
        <source>Mysteries</source>
        <translation>Misterios</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Los tuyos</translation>
    </message>
    <message>
        <source>The longest run</source>
        <translation>La racha más larga</translation>
    </message>
    <message>
        <source>A row can have at most %1 draws.</source>
        <translation>Una serie puede tener como mucho %1 extracciones.</translation>
    </message>
    <message>
        <source>There are only %1 outcomes, so “%2” is one letter too many.</source>
        <translation>Solo hay %1 resultados, así que sobra la letra «%2».</translation>
    </message>
    <message>
        <source>A count</source>
        <translation>Un recuento</translation>
    </message>
    <message>
        <source>At least one outcome needs a share.</source>
        <translation>Al menos un resultado necesita una parte.</translation>
    </message>
    <message>
        <source>The chances make %1, which is %2 too much.</source>
        <translation>Las probabilidades suman %1, así que sobra %2.</translation>
    </message>
    <message>
        <source>The chances make %1, so %2 is missing.</source>
        <translation>Las probabilidades suman %1, así que falta %2.</translation>
    </message>
    <message>
        <source>“%1” is not a share. Type a count, or a chance such as 1/4, 0.25 or 25%.</source>
        <translation>«%1» no es una parte. Escribe una cantidad o una probabilidad como 1/4, 0,25 o 25 %.</translation>
    </message>
    <message>
        <source>“%1” is a count among chances. Type them all as counts, or all as chances.</source>
        <translation>«%1» es una cantidad entre probabilidades. Escríbelas todas como cantidades o todas como probabilidades.</translation>
    </message>
    <message>
        <source>These chances are finer than the limit of 1 in %1.</source>
        <translation>Estas probabilidades son más finas que el límite de 1 entre %1.</translation>
    </message>
    <message>
        <source>My experiment</source>
        <translation>Mi experimento</translation>
    </message>
    <message>
        <source>win</source>
        <translation>premio</translation>
    </message>
    <message>
        <source>lose</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>A spinner</source>
        <translation>Una ruleta</translation>
    </message>
    <message>
        <source>Counters from a bag</source>
        <translation>Fichas de una bolsa</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Monedas</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>jota</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>reina</translation>
    </message>
    <message>
        <source>king</source>
        <translation>rey</translation>
    </message>
    <message>
        <source>spade</source>
        <translation>pica</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>diamante</translation>
    </message>
    <message>
        <source>club</source>
        <translation>trébol</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>black</source>
        <translation>negro</translation>
    </message>
    <message>
        <source>Counters that stay out must be typed as counts, and not as chances.</source>
        <translation>Las fichas que no se devuelven deben escribirse como cantidades, no como probabilidades.</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>no %1</translation>
    </message>
    <message>
        <source>Tick at least one result.</source>
        <translation>Marca al menos un resultado.</translation>
    </message>
    <message>
        <source>The number</source>
        <translation>El número</translation>
    </message>
    <message>
        <source>%1, after %2</source>
        <translation>%1, tras %2</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>Premios</translation>
    </message>
    <message>
        <source>It costs</source>
        <translation>Cuesta</translation>
    </message>
    <message>
        <source>Each result wins</source>
        <translation>Cada resultado gana</translation>
    </message>
    <message>
        <source>The number of parts in all the events</source>
        <translation>El número de partes de todos los sucesos</translation>
    </message>
    <message>
        <source>The verdict</source>
        <translation>La jugada ganadora</translation>
    </message>
    <message>
        <source>stay wins</source>
        <translation>mantener</translation>
    </message>
    <message>
        <source>switch wins</source>
        <translation>cambiar</translation>
    </message>
    <message>
        <source>A step that depends on the one before can have at most %1 shares to type.</source>
        <translation>Un paso que depende del anterior puede tener como máximo %1 partes que escribir.</translation>
    </message>
    <message>
        <source>This tree has too many branches to read.</source>
        <translation>Este árbol tiene demasiadas ramas para leerlo.</translation>
    </message>
    <message>
        <source>Spinners, bags and mysteries</source>
        <translation>Ruletas, bolsas y misterios</translation>
    </message>
    <message>
        <source>What came up</source>
        <translation>Lo que ha salido</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>It is not a hand-in, or is only half written.</source>
        <translation>No es una entrega, o está a medio escribir.</translation>
    </message>
    <message>
        <source>Its pupil is not in this lesson.</source>
        <translation>Su alumno no está en esta lección.</translation>
    </message>
    <message>
        <source>Its prediction is not a result of the lesson.</source>
        <translation>Su predicción no es un resultado de la lección.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read: %2.</source>
        <translation>No se puede leer la carpeta %1: %2.</translation>
    </message>
    <message>
        <source>A lesson’s file can have at most 64 MB.</source>
        <translation>El archivo de una lección puede tener como máximo 64 MB.</translation>
    </message>
    <message>
        <source>This file belongs to a lesson. Open it in the Lessons tab.</source>
        <translation>Este archivo es de una lección. Ábrelo en la pestaña Lecciones.</translation>
    </message>
    <message>
        <source>Give the lesson a question.</source>
        <translation>Ponle una pregunta a la lección.</translation>
    </message>
    <message>
        <source>A lesson can have at most %1 pupils.</source>
        <translation>Una lección puede tener como máximo %1 alumnos.</translation>
    </message>
    <message>
        <source>Its IDs have been changed.</source>
        <translation>Se han modificado sus identificadores.</translation>
    </message>
    <message>
        <source>Its trials are not those of the lesson. The file has been changed.</source>
        <translation>Sus ensayos no son los de la lección. El archivo se ha modificado.</translation>
    </message>
    <message>
        <source>It is only half written, or has been damaged.</source>
        <translation>Está a medio escribir o se ha dañado.</translation>
    </message>
    <message>
        <source>It is from a newer version of Parlour.</source>
        <translation>Es de una versión más reciente de Parlour.</translation>
    </message>
    <message>
        <source>“%1” must be a date and time.</source>
        <translation>«%1» debe ser una fecha y una hora.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 is not a result of this lesson.</source>
        <translation>%1 no es un resultado de esta lección.</translation>
    </message>
    <message>
        <source>Every result is as likely as any other: each has a chance of %2, or %3.</source>
        <translation>Todos los resultados son igual de probables: cada uno tiene una probabilidad de %2, o sea %3.</translation>
    </message>
    <message>
        <source>%1 is the likeliest, with a chance of %2, or %3.</source>
        <translation>%1 es lo más probable, con una probabilidad de %2, o sea %3.</translation>
    </message>
    <message>
        <source>%1 are the likeliest, each with a chance of %2, or %3.</source>
        <translation>%1 son los más probables, cada uno con una probabilidad de %2, o sea %3.</translation>
    </message>
    <message>
        <source>We got that in %1 of our %2 tries, which is %3.</source>
        <translation>Nos salió en %1 de nuestros %2 intentos, que es un %3.</translation>
    </message>
    <message>
        <source>Right predictions: %1 of %2.</source>
        <translation>Predicciones acertadas: %1 de %2.</translation>
    </message>
    <message>
        <source>In the long run, one game gains %1 on average.</source>
        <translation>A la larga, una partida gana %1 de media.</translation>
    </message>
    <message>
        <source>A prediction cannot be changed after the first trial.</source>
        <translation>La predicción no se puede cambiar después del primer ensayo.</translation>
    </message>
    <message>
        <source>The printer would not take the page. Save it as PDF instead.</source>
        <translation>La impresora no ha aceptado la página. Guárdala como PDF.</translation>
    </message>
    <message>
        <source>This pupil has been deleted on this computer.</source>
        <translation>Este alumno se ha eliminado en este ordenador.</translation>
    </message>
    <message>
        <source>The folders in %1 hold more than %2 files, so not all of them are looked at.</source>
        <translation>Las carpetas de %1 contienen más de %2 archivos, así que no se revisan todos.</translation>
    </message>
    <message>
        <source>This is handed-in work for a lesson that this computer does not have. Open the file whose name starts with the class: there a pupil can work on the lesson, and its teacher can take it back.</source>
        <translation>Es una entrega de una lección que este ordenador no tiene. Abre el archivo cuyo nombre empieza por la clase: allí un alumno puede hacer la lección, y su profesor puede recuperarla.</translation>
    </message>
    <message>
        <source>Pupils could not play this. %1</source>
        <translation>Los alumnos no podrían jugar a esto. %1</translation>
    </message>
    <message>
        <source>Only a computer that has the class, and has lost its lesson, can take it back.</source>
        <translation>Solo un ordenador que tiene la clase y ha perdido su lección puede recuperarla.</translation>
    </message>
    <message>
        <source>That hand-in is no longer here.</source>
        <translation>Esa entrega ya no está aquí.</translation>
    </message>
    <message>
        <source>These add up to %1, but the lesson asks for %2. Correct them, or press OK again to keep them.</source>
        <translation>Suman %1, pero la lección pide %2. Corrígelos, o pulsa Aceptar otra vez para conservarlos.</translation>
    </message>
    <message>
        <source>Its trials are here already, with another player, another lesson or other moves.</source>
        <translation>Sus ensayos ya están aquí, con otro jugador, otra lección u otras jugadas.</translation>
    </message>
    <message>
        <source>The folder %1 has no hand-ins. To import histories or a class list, choose the files in it.</source>
        <translation>La carpeta %1 no tiene entregas. Para importar historiales o una lista de clase, elige los archivos que contiene.</translation>
    </message>
    <message>
        <source>Its answers are not to this lesson’s questions. The file has been changed.</source>
        <translation>Sus respuestas no son a las preguntas de esta lección. El archivo se ha modificado.</translation>
    </message>
    <message>
        <source>Its questions have been changed.</source>
        <translation>Se han modificado sus preguntas.</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>respondida</translation>
    </message>
    <message>
        <source>all right</source>
        <translation>todo bien</translation>
    </message>
    <message>
        <source>other mistakes</source>
        <translation>otros errores</translation>
    </message>
    <message>
        <source>not finished</source>
        <translation>sin terminar</translation>
    </message>
    <message>
        <source>right</source>
        <translation>correcta</translation>
    </message>
    <message>
        <source>others</source>
        <translation>otras</translation>
    </message>
    <message>
        <source>Pupil %1</source>
        <translation>Alumno %1</translation>
    </message>
    <message>
        <source>chances with “given”</source>
        <translation>probabilidad condicionada</translation>
    </message>
    <message>
        <source>finding a chance</source>
        <translation>calcular una probabilidad</translation>
    </message>
    <message>
        <source>expected numbers</source>
        <translation>frecuencias esperadas</translation>
    </message>
    <message>
        <source>comparing chances</source>
        <translation>comparar probabilidades</translation>
    </message>
    <message>
        <source>tree diagrams</source>
        <translation>diagramas de árbol</translation>
    </message>
    <message>
        <source>two-way tables</source>
        <translation>tablas de doble entrada</translation>
    </message>
    <message>
        <source>Venn diagrams</source>
        <translation>diagramas de Venn</translation>
    </message>
    <message>
        <source>estimating from trials</source>
        <translation>estimar a partir de ensayos</translation>
    </message>
    <message>
        <source>choices in games</source>
        <translation>decisiones en juegos</translation>
    </message>
    <message>
        <source>ideas about chance</source>
        <translation>ideas sobre el azar</translation>
    </message>
    <message>
        <source>explaining</source>
        <translation>explicar</translation>
    </message>
    <message>
        <source>A number of hands</source>
        <translation>Un número de manos</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>sin respuesta</translation>
    </message>
    <message>
        <source>partly right</source>
        <translation>correcta en parte</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>incorrecta</translation>
    </message>
    <message>
        <source>to tick</source>
        <translation>por corregir</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>A die needs at least 1 side.</source>
        <translation>Un dado necesita al menos 1 cara.</translation>
    </message>
    <message>
        <source>The number of dice</source>
        <translation>El número de dados</translation>
    </message>
    <message>
        <source>The dice %1 cannot show these faces.</source>
        <translation>Los dados %1 no pueden mostrar estas caras.</translation>
    </message>
    <message>
        <source>Dice can be written with at most %1 characters.</source>
        <translation>Los dados se escriben con %1 caracteres como máximo.</translation>
    </message>
    <message>
        <source>Faces and numbers must be within ±%1.</source>
        <translation>Las caras y los números deben estar dentro de ±%1.</translation>
    </message>
    <message>
        <source>Dice such as 2d6, or a number, must come here.</source>
        <translation>Aquí deben ir dados, como 2d6, o un número.</translation>
    </message>
    <message>
        <source>At most %1 dice can be rolled.</source>
        <translation>Se pueden tirar %1 dados como máximo.</translation>
    </message>
    <message>
        <source>The number of sides must follow the d, as in d6.</source>
        <translation>Tras la d debe ir el número de caras, como en d6.</translation>
    </message>
    <message>
        <source>A die can have at most %1 sides.</source>
        <translation>Un dado puede tener como máximo %1 caras.</translation>
    </message>
    <message>
        <source>A face must come here, as in d{1,2,2}.</source>
        <translation>Aquí debe ir una cara, como en d{1,2,2}.</translation>
    </message>
    <message>
        <source>A comma or } must come here.</source>
        <translation>Aquí debe ir una coma o }.</translation>
    </message>
    <message>
        <source>This keeps or drops more dice than the %1 rolled.</source>
        <translation>Esto conserva o descarta más dados de los que se tiran (%1).</translation>
    </message>
    <message>
        <source>Character %1: %2</source>
        <translation>Carácter %1: %2</translation>
    </message>
    <message>
        <source>This roll takes more than %1 throws, which is the limit. It can still be simulated.</source>
        <translation>Esta tirada necesita más de %1 lanzamientos, que es el límite. Aún se puede simular.</translation>
    </message>
    <message>
        <source>Only + or -, * or / can come next.</source>
        <translation>Aquí solo puede seguir + o -, * o /.</translation>
    </message>
    <message>
        <source>Every value on the way to the total must be within ±10^15.</source>
        <translation>Todo valor hasta llegar al total debe estar dentro de ±10^15.</translation>
    </message>
    <message>
        <source>Dice can only be divided by a whole number above 0.</source>
        <translation>Los dados solo se pueden dividir por un entero mayor que 0.</translation>
    </message>
    <message>
        <source>Brackets can be at most %1 deep.</source>
        <translation>Los paréntesis pueden tener como mucho %1 niveles.</translation>
    </message>
    <message>
        <source>A ( must come here.</source>
        <translation>Aquí debe ir (.</translation>
    </message>
    <message>
        <source>A ) must come here.</source>
        <translation>Aquí debe ir ).</translation>
    </message>
    <message>
        <source>A test cannot follow ! directly, since dice rollers disagree on what that means.</source>
        <translation>Una comparación no puede seguir directamente a !, porque los programas de dados lo entienden de formas distintas.</translation>
    </message>
    <message>
        <source>A number must come here, as in 4d6=6 or d6r1.</source>
        <translation>Aquí debe ir un número, como en 4d6=6 o d6r1.</translation>
    </message>
    <message>
        <source>This rolls every face again, so it would never end.</source>
        <translation>Esto repite todas las caras, así que no acabaría nunca.</translation>
    </message>
    <message>
        <source>Only plain dice and numbers, added or subtracted, can stand here.</source>
        <translation>Aquí solo caben dados simples y números, sumados o restados.</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>1 game in %1 is a tie.</source>
        <translation>1 de cada %1 partidas acaba en empate.</translation>
    </message>
    <message>
        <source>1 game in %1 is won by exactly %2.</source>
        <translation>1 de cada %1 partidas se gana por exactamente %2.</translation>
    </message>
    <message>
        <source>A count</source>
        <translation>Un recuento</translation>
    </message>
    <message>
        <source>“%1” is not a total with its count, such as 7:12.</source>
        <translation>«%1» no es un total con su recuento, como 7:12.</translation>
    </message>
    <message>
        <source>Counts needed: %1, in the order of the chart. Typed so far: %2. Pairs such as 7:12 work too.</source>
        <translation>Recuentos necesarios: %1, en el orden del gráfico. Escritos: %2. También valen pares como 7:12.</translation>
    </message>
    <message>
        <source>The number of trials</source>
        <translation>El número de intentos</translation>
    </message>
    <message>
        <source>The totals of %1 span more than %2, which is the limit for a simulation.</source>
        <translation>Los totales de %1 abarcan más de %2, el límite de una simulación.</translation>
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
        <translation>Las probabilidades exactas de %1 superan el límite de %2 pasos de cálculo, unos dos segundos. Aún se puede probar y simular.</translation>
    </message>
    <message>
        <source>That ending comes %1 times in 100.</source>
        <translation>Ese final sale %1 veces de cada 100.</translation>
    </message>
    <message>
        <source>The table has only the first %1 of the %2 results.</source>
        <translation>La tabla solo muestra los primeros %1 de los %2 resultados.</translation>
    </message>
    <message>
        <source>%1 out of %2</source>
        <translation>%1 de cada %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 de %2</translation>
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
        <translation>%1: visto %2, exacto %3</translation>
    </message>
    <message>
        <source>Bar chart. %1</source>
        <translation>Gráfico de barras. %1</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacto</translation>
    </message>
    <message>
        <source>%1, in groups</source>
        <translation>%1, en grupos</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Play or simulate, and watch how often the chosen result comes up as the tries grow.</source>
        <translation>Juega o simula, y mira con qué frecuencia sale el resultado elegido al aumentar los intentos.</translation>
    </message>
    <message>
        <source>Seen: %1</source>
        <translation>Visto: %1</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>How often so far</source>
        <translation>Frecuencia hasta ahora</translation>
    </message>
    <message>
        <source>%1 of the %2 outcomes give %3.</source>
        <translation>Casos que dan %3: %1 de %2.</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 o más</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 o menos</translation>
    </message>
    <message>
        <source>The chance of %1 is %2.</source>
        <translation>La probabilidad de %1 es %2.</translation>
    </message>
    <message>
        <source>Exactly %1: %2 · at least: %3 · at most: %4</source>
        <translation>Exactamente %1: %2 · al menos: %3 · como mucho: %4</translation>
    </message>
    <message>
        <source>Mean %L1 · standard deviation %L2</source>
        <translation>Media %L1 · desviación típica %L2</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Veces</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Visto</translation>
    </message>
    <message>
        <source>Seen %</source>
        <translation>% visto</translation>
    </message>
    <message>
        <source>Exact %</source>
        <translation>% exacto</translation>
    </message>
    <message>
        <source>To fit the page, the rarest totals are left out and others may be grouped.</source>
        <translation>Para que quepa en la página, se omiten los totales más raros y otros pueden agruparse.</translation>
    </message>
    <message>
        <source>No exact odds for this.</source>
        <translation>No hay probabilidades exactas para esto.</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>Tu idea</translation>
    </message>
    <message>
        <source>Play or simulate to see what comes up.</source>
        <translation>Juega o simula para ver qué sale.</translation>
    </message>
    <message>
        <source>Line chart. %1 came up %2 times in %3.</source>
        <translation>Gráfico de líneas. %1 salió %2 veces de %3.</translation>
    </message>
    <message>
        <source>Times that %1 came up: %2</source>
        <translation>Veces que salió %1: %2</translation>
    </message>
    <message>
        <source>By your guess, the chance of %1 is %2.</source>
        <translation>Según tu idea, la probabilidad de %1 es %2.</translation>
    </message>
    <message>
        <source>Tries so far: %L1</source>
        <translation>Intentos hasta ahora: %L1</translation>
    </message>
    <message>
        <source>The exact odds are hidden.</source>
        <translation>Las probabilidades exactas están ocultas.</translation>
    </message>
    <message>
        <source>%1: seen %2, your guess %3</source>
        <translation>%1: visto %2, tu suposición %3</translation>
    </message>
    <message>
        <source>Your guess %</source>
        <translation>Suposición %</translation>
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
        <translation>Visto en 1 intento</translation>
    </message>
    <message>
        <source>Seen in %L1 tries</source>
        <translation>Visto en %L1 intentos</translation>
    </message>
    <message>
        <source>Chosen: %1</source>
        <translation>Elegido: %1</translation>
    </message>
    <message>
        <source>The lines show what should happen. Play, and see if it does.</source>
        <translation>Las líneas muestran lo que debería pasar. Juega y mira si ocurre.</translation>
    </message>
    <message>
        <source>Too few tries to tell. Play on, or let the computer try many.</source>
        <translation>Aún hay pocos intentos. Sigue jugando, o deja que el ordenador haga muchos.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>What do you think will happen? Try it, and then see the odds.</source>
        <translation>¿Qué crees que pasará? Pruébalo y luego mira las probabilidades.</translation>
    </message>
    <message>
        <source>Expected in %L1</source>
        <translation>Esperado en %L1</translation>
    </message>
</context>
<context>
    <name>Pig</name>
    <message>
        <source>%1 cannot be 1, since a 1 scores nothing.</source>
        <translation>%1 no puede ser 1, porque un 1 no puntúa.</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>La meta</translation>
    </message>
    <message>
        <source>A score</source>
        <translation>Una puntuación</translation>
    </message>
    <message>
        <source>The total of a turn</source>
        <translation>El total de un turno</translation>
    </message>
    <message>
        <source>A score of %1 with %2 more has reached %3, so the game is over.</source>
        <translation>Con %1 puntos y %2 más se llega a %3, así que la partida ha terminado.</translation>
    </message>
    <message>
        <source>%1 banked %2.</source>
        <translation>%1 se guarda %2.</translation>
    </message>
    <message>
        <source>%1 rolled a 1 and lost %2!</source>
        <translation>¡%1 sacó un 1 y perdió %2!</translation>
    </message>
    <message>
        <source>%1 rolled a %2.</source>
        <translation>%1 sacó un %2.</translation>
    </message>
    <message>
        <source>%1 wins, %2 to %3!</source>
        <translation>¡%1 gana por %2 a %3!</translation>
    </message>
    <message>
        <source>%1’s chance of winning</source>
        <translation>Probabilidad de que gane %1</translation>
    </message>
    <message>
        <source>%1 in 100</source>
        <translation>%1 de 100</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Plantarse</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>You have %1 and the other player has %2, in a race to %3. Your pile of %4 is at risk.</source>
        <translation>Tienes %1 y tu rival tiene %2, en una carrera hasta %3. Tu montón de %4 está en juego.</translation>
    </message>
    <message>
        <source>leading %1 to %2</source>
        <translation>ganando %1 a %2</translation>
    </message>
    <message>
        <source>trailing %1 to %2</source>
        <translation>perdiendo %1 a %2</translation>
    </message>
    <message>
        <source>level at %1 to %2</source>
        <translation>con empate %1 a %2</translation>
    </message>
    <message>
        <source>You held on %1, %2.</source>
        <translation>Te plantaste con %1, %2.</translation>
    </message>
    <message>
        <source>You rolled on %1, %2.</source>
        <translation>Tiraste con %1, %2.</translation>
    </message>
    <message>
        <source>The goal must be 100, 50 or 30, not “%1”.</source>
        <translation>La meta debe ser 100, 50 o 30, no «%1».</translation>
    </message>
    <message>
        <source>%1 rolled %2, and stayed on %3.</source>
        <translation>%1 sacó %2 y se quedó en %3.</translation>
    </message>
    <message>
        <source>%1 rolled %2, and banked up to %3.</source>
        <translation>%1 sacó %2 y llegó a %3.</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Cerdito</translation>
    </message>
    <message>
        <source>To reach the goal first, by knowing when to stop</source>
        <translation>Llegar primero a la meta, sabiendo cuándo parar</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Hold, in Pig</source>
        <translation>Plantarse, en el Cerdito</translation>
    </message>
    <message>
        <source>Two to six players race to the goal. On your turn, roll the die as often as you dare. A 2 to 6 adds to your pile, but a 1 loses the pile and ends your turn. Hold to bank the pile and pass the die. Reach the goal with your score and your pile together, and you win at once. Gentle makes mistakes, Steady holds on 20, and Perfect never chooses wrongly. Hint gives the exact chance of winning after each choice, and the tutor warns you of a costly one; a game with such advice is marked as helped. With more than two players there is no coach, no review and no Perfect.</source>
        <translation>De dos a seis jugadores corren hacia la meta. En tu turno, tira el dado tantas veces como te atrevas. Del 2 al 6 suma a tu montón, pero un 1 te hace perder el montón y el turno. Plántate para guardar el montón y pasar el dado. Si tus puntos y tu montón llegan juntos a la meta, ganas al instante. Suave comete errores, Firme se planta con 20 y Perfecto nunca elige mal. Pista da la probabilidad exacta de ganar tras cada elección, y el tutor te avisa de una que sale cara; una partida con esos consejos se marca como ayudada. Con más de dos jugadores no hay entrenador, ni análisis, ni Perfecto.</translation>
    </message>
    <message numerus="yes">
        <source>One roll in 6 loses your %1, and %n in 6 would win the game.</source>
        <translation>
            <numerusform>Una tirada de 6 pierde tus %1, y %n de 6 ganaría la partida.</numerusform>
            <numerusform>Una tirada de 6 pierde tus %1, y %n de 6 ganarían la partida.</numerusform>
        </translation>
    </message>
    <message>
        <source>One roll in 6 loses your %1. The other five add 4 on average.</source>
        <translation>Una tirada de 6 pierde tus %1. Las otras cinco suman 4 de media.</translation>
    </message>
    <message>
        <source>It is close: either way wins %1.</source>
        <translation>Está igualado: de las dos formas ganas %1.</translation>
    </message>
    <message>
        <source>Hold: wins %1. Roll: wins %2.</source>
        <translation>Plantarse: gana %1. Tirar: gana %2.</translation>
    </message>
    <message>
        <source>Roll: wins %1. Hold: wins %2.</source>
        <translation>Tirar: gana %1. Plantarse: gana %2.</translation>
    </message>
    <message>
        <source>Hold now.</source>
        <translation>Plántate ahora.</translation>
    </message>
    <message>
        <source>Roll again.</source>
        <translation>Tira otra vez.</translation>
    </message>
    <message>
        <source>Your pile is %1. Roll or hold?</source>
        <translation>Tu montón es de %1. ¿Tiras o te plantas?</translation>
    </message>
    <message>
        <source>Roll as often as you dare, but a 1 loses the pile.</source>
        <translation>Tira cuanto te atrevas, pero un 1 pierde el montón.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>A name</source>
        <translation>Un nombre</translation>
    </message>
    <message>
        <source>A first name</source>
        <translation>Un nombre</translation>
    </message>
    <message>
        <source>A last name</source>
        <translation>Un apellido</translation>
    </message>
    <message>
        <source>Deleted player</source>
        <translation>Jugador eliminado</translation>
    </message>
    <message>
        <source>Player One</source>
        <translation>Jugador Uno</translation>
    </message>
    <message>
        <source>Player Two</source>
        <translation>Jugador Dos</translation>
    </message>
    <message>
        <source>A gamer tag</source>
        <translation>Un alias</translation>
    </message>
    <message>
        <source>The tag number must be a whole number from 1 to 100.</source>
        <translation>El número del alias debe ser un entero de 1 a 100.</translation>
    </message>
    <message>
        <source>The number in the tag must be a whole number, such as 50.</source>
        <translation>El número del alias debe ser un entero, como 50.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Firme</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfecto</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>Astuto</translation>
    </message>
    <message>
        <source>A class’s name</source>
        <translation>El nombre de una clase</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>There is no class “%1”, nor any other yet.</source>
        <translation>No existe la clase «%1», ni ninguna otra todavía.</translation>
    </message>
    <message>
        <source>There is no class “%1”. The classes are: %2.</source>
        <translation>No existe la clase «%1». Las clases son: %2.</translation>
    </message>
    <message>
        <source>Choose two players to merge.</source>
        <translation>Elige dos jugadores para unirlos.</translation>
    </message>
    <message>
        <source>These two have sat in the same match, so they cannot be one player. If they are, delete or abandon that match first.</source>
        <translation>Estos dos han jugado la misma partida, así que no pueden ser un solo jugador. Si lo son, elimina o abandona antes esa partida.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n player(s) with only the name or only the class of a pupil, who may be somebody else.</source>
        <translation>
            <numerusform>%1 contiene %n jugador del que solo coincide el nombre o solo la clase, y que puede ser otra persona.</numerusform>
            <numerusform>%1 contiene %n jugadores de los que solo coincide el nombre o solo la clase, y que pueden ser otras personas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Its answer</source>
        <translation>Su respuesta</translation>
    </message>
    <message>
        <source>It lacks an event to ask about.</source>
        <translation>Le falta un suceso por el que preguntar.</translation>
    </message>
    <message>
        <source>The number of options</source>
        <translation>El número de opciones</translation>
    </message>
    <message>
        <source>An option</source>
        <translation>Una opción</translation>
    </message>
    <message>
        <source>The number of the right option</source>
        <translation>El número de la opción correcta</translation>
    </message>
    <message>
        <source>%1 of %2 is %3</source>
        <translation>%1 de %2 es %3</translation>
    </message>
    <message>
        <source>Whole path: %1</source>
        <translation>Camino completo: %1</translation>
    </message>
    <message>
        <source>Only an experiment of the Lab that is no mystery has a tree.</source>
        <translation>Solo tiene diagrama de árbol un experimento del Laboratorio que no sea un misterio.</translation>
    </message>
    <message>
        <source>Each branch has its chance after what came before. Multiply along a path for the whole of it.</source>
        <translation>Cada rama lleva su probabilidad tras lo que ha salido antes. Multiplica a lo largo de un camino para hallar la del camino completo.</translation>
    </message>
    <message>
        <source>A and B</source>
        <translation>A y B</translation>
    </message>
    <message>
        <source>Only A</source>
        <translation>Solo A</translation>
    </message>
    <message>
        <source>Only B</source>
        <translation>Solo B</translation>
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
        <translation>Total de no A</translation>
    </message>
    <message>
        <source>B in all</source>
        <translation>Total de B</translation>
    </message>
    <message>
        <source>Not B in all</source>
        <translation>Total de no B</translation>
    </message>
    <message>
        <source>%1 in all, less %2 in both, is %3</source>
        <translation>%1 en total, menos %2 en ambos, da %3</translation>
    </message>
    <message>
        <source>There are too many cases to work this out exactly. Ask about something simpler.</source>
        <translation>Hay demasiados casos para calcularlo con exactitud. Pregunta por algo más sencillo.</translation>
    </message>
    <message>
        <source>Its position must be a choice in a game that has a coach.</source>
        <translation>Su posición debe ser una elección en un juego que tenga entrenador.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>That cannot be read. Type a number, such as 12 or 12.5.</source>
        <translation>Eso no se entiende. Escribe un número, como 12 o 12,5.</translation>
    </message>
    <message>
        <source>That is a ratio. Write a chance as a fraction, a decimal or a percentage.</source>
        <translation>Eso es una razón. Escribe la probabilidad como fracción, decimal o porcentaje.</translation>
    </message>
    <message>
        <source>That cannot be read. Type a fraction, a decimal or a percentage.</source>
        <translation>Eso no se entiende. Escribe una fracción, un decimal o un porcentaje.</translation>
    </message>
    <message>
        <source>A chance is at most 1. If you mean a percentage, add the % sign.</source>
        <translation>Una probabilidad es como mucho 1. Si es un porcentaje, añade el signo %.</translation>
    </message>
    <message>
        <source>That is cut short. Round it, or give more digits.</source>
        <translation>Has cortado el número. Redondéalo o da más cifras.</translation>
    </message>
    <message>
        <source>That is too rough. Give at least two significant digits.</source>
        <translation>Es poco preciso. Da al menos dos cifras significativas.</translation>
    </message>
    <message>
        <source>Only the result can be asked about here, and not single draws.</source>
        <translation>Aquí solo se puede preguntar por el resultado, no por cada extracción.</translation>
    </message>
    <message>
        <source>What is the chance of %1?</source>
        <translation>¿Cuál es la probabilidad de «%1»?</translation>
    </message>
    <message>
        <source>What is the chance that %1?</source>
        <translation>¿Cuál es la probabilidad de «%1»?</translation>
    </message>
    <message>
        <source>You know that this has happened: %1.</source>
        <translation>Sabes que ha ocurrido «%1».</translation>
    </message>
    <message>
        <source>You are told that %1.</source>
        <translation>Sabes que se cumple «%1».</translation>
    </message>
    <message>
        <source>Fill in the tree.</source>
        <translation>Completa el diagrama de árbol.</translation>
    </message>
    <message>
        <source>Fill in the two-way table.</source>
        <translation>Completa la tabla de doble entrada.</translation>
    </message>
    <message>
        <source>Fill in the Venn diagram.</source>
        <translation>Completa el diagrama de Venn.</translation>
    </message>
    <message>
        <source>Give chances.</source>
        <translation>Escribe probabilidades.</translation>
    </message>
    <message>
        <source>Give the numbers to expect out of %1, and the chance of each whole path.</source>
        <translation>Escribe las cantidades esperadas de un total de %1 y la probabilidad de cada camino completo.</translation>
    </message>
    <message>
        <source>Give the numbers to expect out of %1.</source>
        <translation>Escribe las cantidades esperadas de un total de %1.</translation>
    </message>
    <message>
        <source>An answer can have at most %1 characters.</source>
        <translation>Una respuesta puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>Type a whole number for each.</source>
        <translation>Escribe un número entero en cada casilla.</translation>
    </message>
    <message>
        <source>Choose one of the answers.</source>
        <translation>Elige una de las respuestas.</translation>
    </message>
    <message>
        <source>Write a sentence or two.</source>
        <translation>Escribe una o dos frases.</translation>
    </message>
    <message>
        <source>An answer</source>
        <translation>Una respuesta</translation>
    </message>
    <message>
        <source>In %2 trials, how many times would you expect %1?</source>
        <translation>En %2 ensayos, ¿cuántas veces esperas que ocurra «%1»?</translation>
    </message>
    <message>
        <source>In %2 trials, how many times would you expect that %1?</source>
        <translation>En %2 ensayos, ¿cuántas veces esperas que se cumpla «%1»?</translation>
    </message>
    <message>
        <source>Which is likelier: “%1” or “%2”?</source>
        <translation>¿Qué es más probable: «%1» o «%2»?</translation>
    </message>
    <message>
        <source>Which result is the likeliest?</source>
        <translation>¿Qué resultado es el más probable?</translation>
    </message>
    <message>
        <source>What is the best choice here?</source>
        <translation>¿Cuál es la mejor elección aquí?</translation>
    </message>
    <message>
        <source>Choose one.</source>
        <translation>Elige una opción.</translation>
    </message>
    <message>
        <source>Did your trials go as you expected? Explain why, or why not.</source>
        <translation>¿Han salido tus ensayos como esperabas? Explica por qué sí o por qué no.</translation>
    </message>
    <message>
        <source>They are equally likely</source>
        <translation>Son igual de probables</translation>
    </message>
    <message>
        <source>There can be at most %1 results to choose among.</source>
        <translation>Puede haber como máximo %1 resultados entre los que elegir.</translation>
    </message>
    <message>
        <source>That has a chance of %1, and no other result has more.</source>
        <translation>Tiene una probabilidad de %1, y ningún otro resultado la supera.</translation>
    </message>
    <message>
        <source>Only a mystery has contents to guess.</source>
        <translation>Solo un misterio tiene un contenido que adivinar.</translation>
    </message>
    <message>
        <source>Of %1 equally likely ways, this many fit: %2.</source>
        <translation>Casos posibles, igual de probables: %1. Casos favorables: %2.</translation>
    </message>
    <message>
        <source>Both, out of what is given</source>
        <translation>Ambos, dividido entre la condición</translation>
    </message>
    <message>
        <source>%1, which in %2 trials is %3</source>
        <translation>%1, que en %2 ensayos son %3</translation>
    </message>
    <message>
        <source>The bag holds %1 in all. How many of each?</source>
        <translation>En la bolsa hay %1 en total. ¿Cuántas de cada clase?</translation>
    </message>
    <message>
        <source>The outcomes share %1 equal chances. How many has each?</source>
        <translation>Los resultados se reparten %1 partes iguales. ¿Cuántas tiene cada uno?</translation>
    </message>
    <message>
        <source>Each has a chance of %1.</source>
        <translation>Cada uno tiene una probabilidad de %1.</translation>
    </message>
</context>
<context>
    <name>RockPaperScissors</name>
    <message>
        <source>rock</source>
        <translation>piedra</translation>
    </message>
    <message>
        <source>paper</source>
        <translation>papel</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>tijera</translation>
    </message>
    <message>
        <source>Please type rock, paper or scissors.</source>
        <translation>Escribe piedra, papel o tijera.</translation>
    </message>
    <message>
        <source>The opponent must be “random” or “learner”, not “%1”.</source>
        <translation>El rival debe ser «random» o «learner», no «%1».</translation>
    </message>
    <message>
        <source>Computer picks: %1</source>
        <translation>El ordenador elige: %1</translation>
    </message>
    <message>
        <source>User picks: %1</source>
        <translation>Tú eliges: %1</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Ganas!</translation>
    </message>
    <message>
        <source>You lose!</source>
        <translation>¡Pierdes!</translation>
    </message>
    <message>
        <source>It&apos;s a tie!</source>
        <translation>¡Empate!</translation>
    </message>
    <message>
        <source>WIN: Player-%1 computer-%2</source>
        <translation>VICTORIA: Jugador-%1 ordenador-%2</translation>
    </message>
    <message>
        <source>LOSS: Player-%1 computer-%2</source>
        <translation>DERROTA: Jugador-%1 ordenador-%2</translation>
    </message>
    <message>
        <source>TIE: Player-%1 computer-%2</source>
        <translation>EMPATE: Jugador-%1 ordenador-%2</translation>
    </message>
    <message>
        <source>%1 (Random)</source>
        <translation>%1 (Al azar)</translation>
    </message>
    <message>
        <source>%1 (Learner)</source>
        <translation>%1 (Aprendiz)</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>By luck alone, 1 round in %1 ends this way.</source>
        <translation>Por pura suerte, 1 de cada %1 rondas acaba así.</translation>
    </message>
    <message>
        <source>Players’ picks</source>
        <translation>Jugadas de los jugadores</translation>
    </message>
    <message>
        <source>Computer’s picks</source>
        <translation>Jugadas del ordenador</translation>
    </message>
    <message>
        <source>Rock Paper Scissors</source>
        <translation>Piedra, papel o tijera</translation>
    </message>
    <message>
        <source>To beat the computer many times in a row</source>
        <translation>Ganar al ordenador muchas veces seguidas</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n victoria seguida</numerusform>
            <numerusform>%n victorias seguidas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 losses running. Luck alone does that in %2 of sessions of %3 rounds.</source>
        <translation>%1 derrotas seguidas. El puro azar lo hace en el %2 de las sesiones de %3 rondas.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Victorias seguidas</translation>
    </message>
    <message>
        <source>Throw rock, paper or scissors</source>
        <translation>Sacar piedra, papel o tijera</translation>
    </message>
    <message>
        <source>Won %1 · Lost %2 · Tied %3</source>
        <translation>Ganadas %1 · Perdidas %2 · Empates %3</translation>
    </message>
    <message>
        <source>Can you be ahead after %1 rounds?</source>
        <translation>¿Irás ganando tras %1 rondas?</translation>
    </message>
    <message>
        <source>Round %1 of %2: you are level</source>
        <translation>Ronda %1 de %2: hay empate</translation>
    </message>
    <message>
        <source>Round %1 of %2: you lead by %3</source>
        <translation>Ronda %1 de %2: ganas por %3</translation>
    </message>
    <message>
        <source>Round %1 of %2: the Learner leads by %3</source>
        <translation>Ronda %1 de %2: el Aprendiz gana por %3</translation>
    </message>
    <message>
        <source>The challenge ended level. You held the Learner to a draw!</source>
        <translation>El reto acabó en empate. ¡El Aprendiz no pudo contigo!</translation>
    </message>
    <message>
        <source>You won the challenge by %1!</source>
        <translation>¡Has ganado el reto por %1!</translation>
    </message>
    <message>
        <source>The Learner won the challenge by %1.</source>
        <translation>El Aprendiz ha ganado el reto por %1.</translation>
    </message>
    <message>
        <source>That is probably more than luck, which seldom gives a lead of over %1.</source>
        <translation>Seguramente no es solo suerte, que rara vez da una ventaja de más de %1.</translation>
    </message>
    <message>
        <source>That could be luck, which can give a lead of up to %1.</source>
        <translation>Podría ser suerte, que puede dar una ventaja de hasta %1.</translation>
    </message>
    <message>
        <source>Rock beats scissors, scissors beat paper, and paper beats rock. The computer picks before you do. Your score is your run of wins: a tie leaves it and a loss ends it. The computer throws at random, so no plan can beat it. Press Challenge the Learner to meet one that watches your past throws, guesses your next and plays against it. It never sees your pick. Only by being truly unpredictable can you hold it to a draw. Forget me makes it start afresh. A challenge lasts 30 rounds.</source>
        <translation>La piedra gana a las tijeras, las tijeras al papel y el papel a la piedra. El ordenador elige antes que tú. Tu puntuación es tu racha de victorias: un empate la mantiene y una derrota la termina. El ordenador juega al azar, así que ningún plan puede ganarle. Pulsa «Retar al Aprendiz» para enfrentarte a uno que observa tus jugadas, adivina la siguiente y juega contra ella. Nunca ve tu elección. Solo siendo de verdad impredecible puedes empatar con él. Un reto dura 30 rondas. «Olvídame» hace que el Aprendiz empiece de cero.</translation>
    </message>
    <message>
        <source>Dare you challenge the Learner?</source>
        <translation>¿Te atreves con el Aprendiz?</translation>
    </message>
</context>
<context>
    <name>Sittings</name>
    <message numerus="yes">
        <source>%1 draw(s)</source>
        <translation>
            <numerusform>%1 extracción</numerusform>
            <numerusform>%1 extracciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 throw(s)</source>
        <translation>
            <numerusform>%1 jugada</numerusform>
            <numerusform>%1 jugadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 roll(s)</source>
        <translation>
            <numerusform>%1 tirada</numerusform>
            <numerusform>%1 tiradas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 match(es)</source>
        <translation>
            <numerusform>%1 partida</numerusform>
            <numerusform>%1 partidas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Slips</name>
    <message>
        <source>gave the opposite chance</source>
        <translation>dio la probabilidad contraria</translation>
    </message>
    <message>
        <source>That would be right if the question asked for the opposite.</source>
        <translation>Sería correcto si se preguntara por lo contrario.</translation>
    </message>
    <message>
        <source>Did you count when it happens, or when it does not?</source>
        <translation>¿Has contado cuándo ocurre o cuándo no ocurre?</translation>
    </message>
    <message>
        <source>put the first one back</source>
        <translation>calculó con reemplazamiento</translation>
    </message>
    <message>
        <source>That would be right if the first one went back in.</source>
        <translation>Sería correcto si se devolviera lo primero que se saca.</translation>
    </message>
    <message>
        <source>After the first draw, how many are left?</source>
        <translation>Tras la primera extracción, ¿cuántas quedan?</translation>
    </message>
    <message>
        <source>counted one way only</source>
        <translation>contó solo una forma</translation>
    </message>
    <message>
        <source>That would be right if there were only one way for it to happen.</source>
        <translation>Sería correcto si solo pudiera ocurrir de una forma.</translation>
    </message>
    <message>
        <source>List every way. Which have you left out?</source>
        <translation>Haz una lista de todas las formas. ¿Cuáles te has dejado?</translation>
    </message>
    <message>
        <source>added along the branches</source>
        <translation>sumó a lo largo de las ramas</translation>
    </message>
    <message>
        <source>That would be right if the chances along a path were added.</source>
        <translation>Sería correcto si las probabilidades de un camino se sumaran.</translation>
    </message>
    <message>
        <source>When one thing must follow another, is that likelier than the first alone?</source>
        <translation>Si tiene que ocurrir una cosa y luego otra, ¿es eso más probable que la primera sola?</translation>
    </message>
    <message>
        <source>took all as equally likely</source>
        <translation>tomó todo por equiprobable</translation>
    </message>
    <message>
        <source>That would be right if every outcome were as likely as any other.</source>
        <translation>Sería correcto si todos los resultados fueran igual de probables.</translation>
    </message>
    <message>
        <source>Look again. Do some come up more easily than others?</source>
        <translation>Fíjate otra vez. ¿Salen unos con más facilidad que otros?</translation>
    </message>
    <message>
        <source>counted the overlap twice</source>
        <translation>contó dos veces la intersección</translation>
    </message>
    <message>
        <source>That would be right if they could never happen together.</source>
        <translation>Sería correcto si nunca pudieran ocurrir a la vez.</translation>
    </message>
    <message>
        <source>Have you counted anything twice?</source>
        <translation>¿Has contado algo dos veces?</translation>
    </message>
    <message>
        <source>turned “given” round</source>
        <translation>invirtió la condición</translation>
    </message>
    <message>
        <source>That would be right if the question were the other way round.</source>
        <translation>Sería correcto si la pregunta fuera al revés.</translation>
    </message>
    <message>
        <source>Which of the two is known already?</source>
        <translation>¿Cuál de las dos cosas se sabe ya?</translation>
    </message>
    <message>
        <source>took “given” for “and”</source>
        <translation>confundió «dado» con «y»</translation>
    </message>
    <message>
        <source>That would be right if the question asked for both together.</source>
        <translation>Sería correcto si se preguntara por las dos cosas a la vez.</translation>
    </message>
    <message>
        <source>Something is known already. Out of which cases should you count?</source>
        <translation>Ya se sabe algo. ¿Entre qué casos debes contar?</translation>
    </message>
    <message>
        <source>left out what is given</source>
        <translation>olvidó la condición</translation>
    </message>
    <message>
        <source>That would be right if nothing were known already.</source>
        <translation>Sería correcto si aún no se supiera nada.</translation>
    </message>
    <message>
        <source>Which cases are ruled out by what you are told?</source>
        <translation>¿Qué casos quedan descartados por lo que ya sabes?</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>%1 is the file that Parlour is using. Choose another name for the backup.</source>
        <translation>%1 es el archivo que usa Parlour. Elige otro nombre para la copia.</translation>
    </message>
    <message>
        <source>The file %1 is damaged, or is not a Parlour database. It has been left as it is.</source>
        <translation>El archivo %1 está dañado o no es una base de datos de Parlour. Se ha dejado como estaba.</translation>
    </message>
    <message>
        <source>The file %1 comes from a newer version of Parlour. Install that version to open it.</source>
        <translation>El archivo %1 es de una versión más nueva de Parlour. Instala esa versión para abrirlo.</translation>
    </message>
    <message>
        <source>The file %1 is busy with other work, such as an import. Try again in a moment.</source>
        <translation>El archivo %1 está ocupado con otra tarea, como una importación. Prueba de nuevo en un momento.</translation>
    </message>
    <message>
        <source>Nothing can be saved in %1: the disk is full or cannot be written to. Make room and try again.</source>
        <translation>No se puede guardar nada en %1: el disco está lleno o no permite escribir. Libera espacio y prueba de nuevo.</translation>
    </message>
    <message>
        <source>Nothing can be saved in %1: the file or its folder is read-only or out of reach.</source>
        <translation>No se puede guardar nada en %1: el archivo o su carpeta son de solo lectura o inaccesibles.</translation>
    </message>
    <message>
        <source>The file %1 cannot be used: %2.</source>
        <translation>No se puede usar el archivo %1: %2.</translation>
    </message>
    <message>
        <source>The file %1 has been moved or deleted.</source>
        <translation>El archivo %1 se ha movido o eliminado.</translation>
    </message>
    <message>
        <source>The file %1 cannot be locked, as happens on some network drives. Try again, or keep the data on this computer.</source>
        <translation>No se puede bloquear el archivo %1, como pasa en algunas unidades de red. Inténtalo de nuevo o guarda los datos en este ordenador.</translation>
    </message>
</context>
<context>
    <name>TreeFigure</name>
    <message>
        <source>Exact</source>
        <translation>Exacto</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Visto</translation>
    </message>
    <message>
        <source>%1: exact %2</source>
        <translation>%1: exacto %2</translation>
    </message>
    <message>
        <source>%1: exact %2, seen %4, expected %3</source>
        <translation>%1: exacto %2, visto %4, esperado %3</translation>
    </message>
    <message>
        <source>Tree, out of %L1. %2</source>
        <translation>Árbol, de cada %L1. %2</translation>
    </message>
    <message>
        <source>Tree. %1</source>
        <translation>Árbol. %1</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>Whole path</source>
        <translation>Camino completo</translation>
    </message>
</context>
<context>
    <name>Unit</name>
    <message>
        <source>Impossible</source>
        <translation>Imposible</translation>
    </message>
    <message>
        <source>Unlikely</source>
        <translation>Poco probable</translation>
    </message>
    <message>
        <source>An even chance</source>
        <translation>Mitad y mitad</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>Probable</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>Seguro</translation>
    </message>
    <message>
        <source>Likely or not?</source>
        <translation>¿Probable o no?</translation>
    </message>
    <message>
        <source>How likely is the spinner to stop on green?</source>
        <translation>¿Es probable que la ruleta se pare en el verde?</translation>
    </message>
    <message>
        <source>No part of it is green, so the chance is 0.</source>
        <translation>Ninguna parte es verde, así que la probabilidad es 0.</translation>
    </message>
    <message>
        <source>How likely is it to stop on a colour other than yellow?</source>
        <translation>¿Es probable que se pare en un color que no sea el amarillo?</translation>
    </message>
    <message>
        <source>Most of it is not yellow, but some of it is.</source>
        <translation>La mayor parte no es amarilla, pero una parte sí.</translation>
    </message>
    <message>
        <source>red or yellow</source>
        <translation>rojo o amarillo</translation>
    </message>
    <message>
        <source>There are three colours. Why does each not come up a third of the time?</source>
        <translation>Hay tres colores. ¿Por qué no sale cada uno un tercio de las veces?</translation>
    </message>
    <message>
        <source>The parts are of different sizes, and a larger part is likelier.</source>
        <translation>Los sectores son de distinto tamaño, y un sector más grande es más probable.</translation>
    </message>
    <message>
        <source>Put chances on a scale from impossible to certain, and write them as numbers from 0 to 1.</source>
        <translation>Situar probabilidades en una escala de imposible a seguro y escribirlas como números de 0 a 1.</translation>
    </message>
    <message>
        <source>One counter from a bag</source>
        <translation>Una ficha de una bolsa</translation>
    </message>
    <message>
        <source>What is the chance that it does not happen?</source>
        <translation>¿Cuál es la probabilidad de que no ocurra?</translation>
    </message>
    <message>
        <source>any colour but red</source>
        <translation>cualquier color menos el rojo</translation>
    </message>
    <message>
        <source>What do the chances of the three colours add up to?</source>
        <translation>¿Cuánto suman las probabilidades de los tres colores?</translation>
    </message>
    <message>
        <source>Less than 1</source>
        <translation>Menos de 1</translation>
    </message>
    <message>
        <source>Exactly 1</source>
        <translation>Exactamente 1</translation>
    </message>
    <message>
        <source>It depends on the bag</source>
        <translation>Depende de la bolsa</translation>
    </message>
    <message>
        <source>Every draw gives one of the colours, and only one.</source>
        <translation>En cada extracción sale uno de los colores, y solo uno.</translation>
    </message>
    <message>
        <source>You know the chance of red. How can you find the chance that it is not red, without counting?</source>
        <translation>Conoces la probabilidad del rojo. ¿Cómo puedes hallar, sin contar, la probabilidad de que no salga rojo?</translation>
    </message>
    <message>
        <source>Take it away from 1, since the counter is either red or not.</source>
        <translation>Restándola de 1, porque la ficha o es roja o no lo es.</translation>
    </message>
    <message>
        <source>Count equally likely outcomes, and use that all the chances add up to 1.</source>
        <translation>Contar resultados equiprobables y usar que todas las probabilidades suman 1.</translation>
    </message>
    <message>
        <source>What should we expect from a fair die?</source>
        <translation>¿Qué podemos esperar de un dado equilibrado?</translation>
    </message>
    <message>
        <source>A fair die has shown no six in ten rolls. What about the next roll?</source>
        <translation>En diez tiradas de un dado equilibrado no ha salido ningún seis. ¿Qué pasa con la siguiente?</translation>
    </message>
    <message>
        <source>A six is likelier than before</source>
        <translation>Un seis es más probable que antes</translation>
    </message>
    <message>
        <source>A six is as likely as ever</source>
        <translation>Un seis es tan probable como siempre</translation>
    </message>
    <message>
        <source>A six is less likely than before</source>
        <translation>Un seis es menos probable que antes</translation>
    </message>
    <message>
        <source>A die has no memory, so every roll has the same chances.</source>
        <translation>Un dado no tiene memoria, así que todas las tiradas tienen las mismas probabilidades.</translation>
    </message>
    <message>
        <source>Whose share of sixes is likely to be nearer to one in six?</source>
        <translation>¿Qué proporción de seises estará probablemente más cerca de un sexto?</translation>
    </message>
    <message>
        <source>One pupil’s</source>
        <translation>La de un alumno</translation>
    </message>
    <message>
        <source>The whole class’s</source>
        <translation>La de toda la clase</translation>
    </message>
    <message>
        <source>It makes no difference</source>
        <translation>Da lo mismo</translation>
    </message>
    <message>
        <source>The more trials there are, the nearer the share tends to come to the chance.</source>
        <translation>Cuantos más ensayos hay, más tiende a acercarse la frecuencia relativa a la probabilidad.</translation>
    </message>
    <message>
        <source>Your six counts are not all equal. Does that show that the die is unfair?</source>
        <translation>Tus seis recuentos no son todos iguales. ¿Demuestra eso que el dado está trucado?</translation>
    </message>
    <message>
        <source>No. Counts vary by chance, and a few rolls are too few to tell.</source>
        <translation>No. Los recuentos varían por azar, y unas pocas tiradas no bastan para saberlo.</translation>
    </message>
    <message>
        <source>Work out how often to expect something, and see that many trials come nearer to it than few.</source>
        <translation>Calcular cuántas veces cabe esperar algo y ver que muchos ensayos se acercan más a ello que pocos.</translation>
    </message>
    <message>
        <source>What is in the bag?</source>
        <translation>¿Qué hay en la bolsa?</translation>
    </message>
    <message>
        <source>The bag has red, blue and yellow counters. What is the chance of red?</source>
        <translation>La bolsa tiene fichas rojas, azules y amarillas. ¿Cuál es la probabilidad de sacar una roja?</translation>
    </message>
    <message>
        <source>It must be a third</source>
        <translation>Tiene que ser un tercio</translation>
    </message>
    <message>
        <source>It cannot be known yet</source>
        <translation>Todavía no se puede saber</translation>
    </message>
    <message>
        <source>That depends on how many there are of each colour.</source>
        <translation>Depende de cuántas haya de cada color.</translation>
    </message>
    <message>
        <source>How did you get from your counts to your guess, and what would make you surer?</source>
        <translation>¿Cómo has pasado de tus recuentos a tu estimación, y qué te daría más seguridad?</translation>
    </message>
    <message>
        <source>Take each colour’s share of the draws as its share of the ten. More draws would help.</source>
        <translation>Se toma la proporción de cada color en las extracciones como su proporción entre las diez fichas. Ayudaría hacer más extracciones.</translation>
    </message>
    <message>
        <source>Estimate unknown chances from trials, and improve the estimate by pooling them.</source>
        <translation>Estimar probabilidades desconocidas a partir de ensayos y mejorar la estimación juntándolos.</translation>
    </message>
    <message>
        <source>Which total of two dice is likeliest?</source>
        <translation>¿Qué suma de dos dados es la más probable?</translation>
    </message>
    <message>
        <source>Why do totals in the middle come up more often than those at the ends?</source>
        <translation>¿Por qué las sumas del centro salen más que las de los extremos?</translation>
    </message>
    <message>
        <source>The pairs of faces are equally likely, and more of them make a total in the middle.</source>
        <translation>Las parejas de caras son igual de probables, y hay más que dan una suma del centro.</translation>
    </message>
    <message>
        <source>List all the pairs in a grid, and count those that give each total.</source>
        <translation>Anotar todas las parejas en una tabla y contar las que dan cada suma.</translation>
    </message>
    <message>
        <source>Two spins</source>
        <translation>Dos giros</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>When do we multiply, and when do we add?</source>
        <translation>¿Cuándo multiplicamos y cuándo sumamos?</translation>
    </message>
    <message>
        <source>red both times</source>
        <translation>rojo las dos veces</translation>
    </message>
    <message>
        <source>at least one blue</source>
        <translation>al menos un azul</translation>
    </message>
    <message>
        <source>Why is red both times less likely than red on the first spin?</source>
        <translation>¿Por qué es menos probable rojo las dos veces que rojo en el primer giro?</translation>
    </message>
    <message>
        <source>Only some of the trials that start with red go on to a second red.</source>
        <translation>Solo algunos de los ensayos que empiezan con rojo siguen con un segundo rojo.</translation>
    </message>
    <message>
        <source>Fill in a tree for independent events: multiply along a path, and add the paths.</source>
        <translation>Completar un diagrama de árbol de sucesos independientes: multiplicar a lo largo de un camino y sumar los caminos.</translation>
    </message>
    <message>
        <source>Does the first counter change the second?</source>
        <translation>¿Influye la primera ficha en la segunda?</translation>
    </message>
    <message>
        <source>The first counter is red, and it stays out. What about a second red?</source>
        <translation>La primera ficha es roja y no se devuelve. ¿Qué pasa con una segunda roja?</translation>
    </message>
    <message>
        <source>It is likelier than the first was</source>
        <translation>Es más probable que la primera</translation>
    </message>
    <message>
        <source>It is just as likely</source>
        <translation>Es igual de probable</translation>
    </message>
    <message>
        <source>It is less likely than the first was</source>
        <translation>Es menos probable que la primera</translation>
    </message>
    <message>
        <source>The bag has lost a red, but none of its blues.</source>
        <translation>La bolsa ha perdido una roja, pero ninguna azul.</translation>
    </message>
    <message>
        <source>two reds</source>
        <translation>dos rojas</translation>
    </message>
    <message>
        <source>How does the first counter change the chances for the second?</source>
        <translation>¿Cómo cambia la primera ficha las probabilidades de la segunda?</translation>
    </message>
    <message>
        <source>It stays out, so the bag has one counter fewer, and one fewer of that colour.</source>
        <translation>No se devuelve, así que en la bolsa hay una ficha menos, y una menos de ese color.</translation>
    </message>
    <message>
        <source>Fill in a tree for dependent events, where the first draw is not put back.</source>
        <translation>Completar un diagrama de árbol de sucesos dependientes, con extracciones sin reemplazamiento.</translation>
    </message>
    <message>
        <source>One card from a pack</source>
        <translation>Una carta de una baraja</translation>
    </message>
    <message>
        <source>a heart</source>
        <translation>un corazón</translation>
    </message>
    <message>
        <source>a king</source>
        <translation>un rey</translation>
    </message>
    <message>
        <source>What does “or” count?</source>
        <translation>¿Qué se cuenta con «o»?</translation>
    </message>
    <message>
        <source>a heart or a king</source>
        <translation>un corazón o un rey</translation>
    </message>
    <message>
        <source>Why can you not just add the chance of a heart to the chance of a king?</source>
        <translation>¿Por qué no basta con sumar la probabilidad de un corazón y la de un rey?</translation>
    </message>
    <message>
        <source>The king of hearts is both, so adding would count it twice.</source>
        <translation>El rey de corazones es las dos cosas, así que al sumar se contaría dos veces.</translation>
    </message>
    <message>
        <source>Sort outcomes in a Venn diagram, and find the chance of one event or another.</source>
        <translation>Clasificar resultados en un diagrama de Venn y hallar la probabilidad de un suceso u otro.</translation>
    </message>
    <message>
        <source>a late bus</source>
        <translation>autobús con retraso</translation>
    </message>
    <message>
        <source>rain and a late bus</source>
        <translation>lluvia y autobús con retraso</translation>
    </message>
    <message>
        <source>How much does the rain matter?</source>
        <translation>¿Cuánto influye la lluvia?</translation>
    </message>
    <message>
        <source>Are the weather and the bus independent? How can you tell?</source>
        <translation>¿Son independientes el tiempo que hace y el autobús? ¿Cómo lo sabes?</translation>
    </message>
    <message>
        <source>No. The chance of a late bus is not the same in the rain as when it is dry.</source>
        <translation>No. La probabilidad de que el autobús se retrase no es la misma con lluvia que con tiempo seco.</translation>
    </message>
    <message>
        <source>Use a tree with decimals, where the second chance depends on what came first.</source>
        <translation>Usar un diagrama de árbol con decimales, en el que la segunda probabilidad depende de lo que ocurrió primero.</translation>
    </message>
    <message>
        <source>Was it luck or skill?</source>
        <translation>¿Fue suerte o habilidad?</translation>
    </message>
    <message>
        <source>losing your pile on the next roll</source>
        <translation>perder los puntos en juego en la próxima tirada</translation>
    </message>
    <message>
        <source>Can a good choice still lose the game? Explain.</source>
        <translation>¿Se puede perder la partida con una buena elección? Explícalo.</translation>
    </message>
    <message>
        <source>Yes. A good choice gives the best chance, but the die decides each single game.</source>
        <translation>Sí. Una buena elección da la mayor probabilidad de ganar, pero el dado decide cada partida.</translation>
    </message>
    <message>
        <source>Weigh a risk against a gain, and tell a good choice from a lucky one.</source>
        <translation>Sopesar un riesgo y una ganancia, y distinguir una buena elección de una afortunada.</translation>
    </message>
    <message>
        <source>What does “given” change?</source>
        <translation>¿Qué cambia con una condición?</translation>
    </message>
    <message>
        <source>Somebody tests positive. What is your first guess?</source>
        <translation>Una persona da positivo. ¿Qué piensas a primera vista?</translation>
    </message>
    <message>
        <source>They are probably ill</source>
        <translation>Probablemente está enferma</translation>
    </message>
    <message>
        <source>It is about even</source>
        <translation>Las dos cosas son casi igual de probables</translation>
    </message>
    <message>
        <source>They are probably well</source>
        <translation>Probablemente está sana</translation>
    </message>
    <message>
        <source>Somebody is ill. What is the chance that their test is positive?</source>
        <translation>Una persona está enferma. ¿Cuál es la probabilidad de que su test dé positivo?</translation>
    </message>
    <message>
        <source>Somebody tests positive. What is the chance that they are ill?</source>
        <translation>Una persona da positivo. ¿Cuál es la probabilidad de que esté enferma?</translation>
    </message>
    <message>
        <source>The test is usually right. Why are so many of the positive tests wrong?</source>
        <translation>El test suele acertar. ¿Por qué son falsos tantos positivos?</translation>
    </message>
    <message>
        <source>So few are ill that a small share of the many who are well outnumbers them.</source>
        <translation>Hay tan pocos enfermos que una pequeña parte de los muchos sanos ya los supera en número.</translation>
    </message>
    <message>
        <source>Find a conditional chance from expected frequencies, and see that it cannot be turned round.</source>
        <translation>Hallar una probabilidad condicionada a partir de frecuencias esperadas y ver que no se puede invertir.</translation>
    </message>
    <message>
        <source>one of each</source>
        <translation>uno de cada color</translation>
    </message>
    <message>
        <source>You roll a die as often as you dare. A 2 to 6 adds to your pile, a 1 loses it, and holding banks it. What is the chance of losing your pile on the next roll?</source>
        <translation>Tiras un dado tantas veces como te atrevas. Del 2 al 6 se suma a tus puntos en juego, con un 1 los pierdes y, si te plantas, los guardas. ¿Cuál es la probabilidad de perderlos en la próxima tirada?</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>It is not clear which sheet is meant. Choose one with --sheet: %1.</source>
        <translation>No está claro qué hoja usar. Elige una con --sheet: %1.</translation>
    </message>
    <message>
        <source>It has nothing on a sheet called “%1”. Its sheets are %2.</source>
        <translation>No tiene nada en una hoja llamada «%1». Sus hojas son %2.</translation>
    </message>
    <message>
        <source>It has several sheets, and “%1” was read.</source>
        <translation>Tiene varias hojas, y se ha leído «%1».</translation>
    </message>
    <message>
        <source>The result of a formula in row %1 could not be read. If anything is missing, save the sheet as CSV.</source>
        <translation>No se pudo leer el resultado de una fórmula de la fila %1. Si falta algo, guarda la hoja como CSV.</translation>
    </message>
    <message>
        <source>A workbook can have at most 10 MB, and 100 MB unpacked. Save the sheet as CSV.</source>
        <translation>Un libro puede tener como máximo 10 MB, y 100 MB descomprimido. Guarda la hoja como CSV.</translation>
    </message>
    <message>
        <source>The workbook is damaged, or protected by a password. Save it again, or as CSV.</source>
        <translation>El libro está dañado o protegido con contraseña. Guárdalo de nuevo, o como CSV.</translation>
    </message>
    <message>
        <source>This is too much for a workbook, which can have at most 10 MB, and 100 MB unpacked. Export it as CSV.</source>
        <translation>Es demasiado para un libro, que puede tener como máximo 10 MB, y 100 MB descomprimido. Expórtalo como CSV.</translation>
    </message>
    <message>
        <source>The workbook could not be made: %1</source>
        <translation>No se pudo crear el libro: %1</translation>
    </message>
    <message>
        <source>Only hidden sheets have anything on them.</source>
        <translation>Solo las hojas ocultas tienen contenido.</translation>
    </message>
    <message>
        <source>Hidden sheets were left out: %1.</source>
        <translation>Se han omitido hojas ocultas: %1.</translation>
    </message>
    <message>
        <source>A cell of a workbook can have at most 1 MB.</source>
        <translation>Una celda de un libro puede tener como máximo 1 MB.</translation>
    </message>
    <message>
        <source>The workbook could not be written whole. The temporary folder may be full, or there may be a limit on the size of files. Make room, or export it as CSV.</source>
        <translation>No se ha podido escribir el libro entero. Puede que la carpeta temporal esté llena o que haya un límite de tamaño de archivo. Libera espacio o expórtalo como CSV.</translation>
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
        <translation>Respuestas. %1</translation>
    </message>
    <message>
        <source>In each pupil’s own trials: %1</source>
        <translation>En los ensayos de cada alumno: %1</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>exactamente %1</translation>
    </message>
    <message>
        <source>Dot plot. %1. Pupils: %2, from %3 to %4. %5</source>
        <translation>Diagrama de puntos. %1. Alumnos: %2, de %3 a %4. %5</translation>
    </message>
</context>
<context>
    <name>parlour::AnswerInput</name>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Write a sentence or two.</source>
        <translation>Escribe una o dos frases.</translation>
    </message>
</context>
<context>
    <name>parlour::AnswersPage</name>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Written answers</source>
        <translation>Respuestas escritas</translation>
    </message>
    <message>
        <source>Written answers will be here.</source>
        <translation>Aquí aparecerán las respuestas escritas.</translation>
    </message>
    <message>
        <source>Count hands…</source>
        <translation>Contar manos…</translation>
    </message>
    <message>
        <source>This lesson has no questions. Set again… can add some.</source>
        <translation>Esta lección no tiene preguntas. Con «Repetir…» puedes añadir algunas.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>La respuesta: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>aciertos: %1 de %2</translation>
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
        <translation>Una carta con un lado Amarillo y otro Rojo</translation>
    </message>
</context>
<context>
    <name>parlour::CardDropTab</name>
    <message>
        <source>Start game</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Welcome to the Game</source>
        <translation>Te damos la bienvenida al juego</translation>
    </message>
    <message>
        <source>Here is how the game is played:</source>
        <translation>Así se juega:</translation>
    </message>
    <message>
        <source>How many times should each player drop the card?</source>
        <translation>¿Cuántas veces lanza la carta cada jugador?</translation>
    </message>
    <message>
        <source>against</source>
        <translation>contra</translation>
    </message>
    <message>
        <source>Drop card</source>
        <translation>Lanzar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Drop all</source>
        <translation>Lanzar todo</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Play Again?</source>
        <translation>¿Otra partida?</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>I hope you enjoyed the game. Come back soon.</source>
        <translation>Espero que te haya gustado. Vuelve pronto.</translation>
    </message>
    <message>
        <source>%1,</source>
        <translation>%1,</translation>
    </message>
    <message>
        <source>The result of the game is:</source>
        <translation>El resultado de la partida es:</translation>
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
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Submit score…</source>
        <translation>Anotar puntos…</translation>
    </message>
    <message>
        <source>Delete game…</source>
        <translation>Eliminar juego…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Descargas</translation>
    </message>
    <message>
        <source>The report is on the clipboard.</source>
        <translation>El informe está en el portapapeles.</translation>
    </message>
    <message>
        <source>Add game…</source>
        <translation>Añadir juego…</translation>
    </message>
    <message>
        <source>Add sample game</source>
        <translation>Añadir ejemplo</translation>
    </message>
    <message>
        <source>Managers…</source>
        <translation>Gestores…</translation>
    </message>
    <message>
        <source>Record download</source>
        <translation>Anotar descarga</translation>
    </message>
    <message>
        <source>Edit game…</source>
        <translation>Editar juego…</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>Copiar informe</translation>
    </message>
    <message>
        <source>Export report…</source>
        <translation>Exportar informe…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar PDF…</translation>
    </message>
    <message>
        <source>Edit game</source>
        <translation>Editar juego</translation>
    </message>
    <message>
        <source>Add game</source>
        <translation>Añadir juego</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Cost in pence</source>
        <translation>Precio en peniques</translation>
    </message>
    <message>
        <source>Nobody yet</source>
        <translation>Nadie aún</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Manager</source>
        <translation>Gestor</translation>
    </message>
    <message>
        <source>Submit score</source>
        <translation>Anotar puntos</translation>
    </message>
    <message>
        <source>Player’s name</source>
        <translation>Nombre del jugador</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>That is a new best score!</source>
        <translation>¡Es un nuevo récord!</translation>
    </message>
    <message>
        <source>That does not beat the best score.</source>
        <translation>Eso no supera el récord.</translation>
    </message>
    <message>
        <source>Delete “%1” from the catalogue?</source>
        <translation>¿Eliminar «%1» del catálogo?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Manage…</source>
        <translation>Gestionar…</translation>
    </message>
</context>
<context>
    <name>parlour::ChancesBar</name>
    <message>
        <source>Chance of ending, from here</source>
        <translation>Probabilidad de acabar, desde aquí</translation>
    </message>
    <message>
        <source>Chance of winning from here</source>
        <translation>Probabilidad de ganar desde aquí</translation>
    </message>
    <message>
        <source>Above 0</source>
        <translation>Más de 0</translation>
    </message>
    <message>
        <source>Below 0</source>
        <translation>Menos de 0</translation>
    </message>
    <message>
        <source>On 0</source>
        <translation>En 0</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Empate</translation>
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
        <translation>¿Qué harías?</translation>
    </message>
    <message>
        <source>There is a better choice.</source>
        <translation>Hay una elección mejor.</translation>
    </message>
    <message>
        <source>Yes, that is the best choice.</source>
        <translation>Sí, es la mejor elección.</translation>
    </message>
    <message>
        <source>Yes, that is as good as this.</source>
        <translation>Sí, eso es tan bueno como esto.</translation>
    </message>
    <message>
        <source>Yes, that is nearly as good as this.</source>
        <translation>Sí, eso es casi tan bueno como esto.</translation>
    </message>
    <message>
        <source>Your try, “%1”, costs %2.</source>
        <translation>Tu intento, %1, cuesta %2.</translation>
    </message>
</context>
<context>
    <name>parlour::ClassBox</name>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sin clase</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
</context>
<context>
    <name>parlour::ClassDialog</name>
    <message>
        <source>Class figures</source>
        <translation>Datos de la clase</translation>
    </message>
    <message>
        <source>Class view</source>
        <translation>Vista de clase</translation>
    </message>
    <message>
        <source>Export the class view</source>
        <translation>Exportar la vista de clase</translation>
    </message>
    <message>
        <source>class</source>
        <translation>clase</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exportar CSV…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar PDF…</translation>
    </message>
    <message>
        <source>What to count</source>
        <translation>Qué contar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>No match fits the filters. Play some games, or import your pupils’ histories.</source>
        <translation>Ninguna partida cumple los filtros. Juega algunas o importa los historiales de tus alumnos.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Alumno</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Exact value</source>
        <translation>Valor exacto</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Toda la clase</translation>
    </message>
    <message>
        <source>Matches of any date</source>
        <translation>Partidas de cualquier fecha</translation>
    </message>
    <message>
        <source>Matches of %1</source>
        <translation>Partidas del %1</translation>
    </message>
    <message>
        <source>Matches from %1 to %2</source>
        <translation>Partidas del %1 al %2</translation>
    </message>
    <message>
        <source>Outcome: %1</source>
        <translation>Resultado: %1</translation>
    </message>
    <message>
        <source>Export as workbook…</source>
        <translation>Exportar libro…</translation>
    </message>
    <message>
        <source>Cost of choices</source>
        <translation>Coste de las elecciones</translation>
    </message>
</context>
<context>
    <name>parlour::ClassListDialog</name>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Last name</source>
        <translation>Apellido</translation>
    </message>
    <message>
        <source>Gamer tag</source>
        <translation>Alias</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Qué pasará</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Importar una lista de clase</translation>
    </message>
    <message>
        <source>The list has a heading</source>
        <translation>La lista tiene encabezado</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Sin usar</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>Nombre completo</translation>
    </message>
    <message>
        <source>Last name, then first</source>
        <translation>Apellido y luego nombre</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>It is not clear which columns hold the names. Choose them above.</source>
        <translation>No está claro qué columnas tienen los nombres. Elígelas arriba.</translation>
    </message>
    <message>
        <source>Skipped. %1</source>
        <translation>Se omite. %1</translation>
    </message>
    <message>
        <source>Will be added</source>
        <translation>Se añadirá</translation>
    </message>
    <message>
        <source>Already known</source>
        <translation>Ya existe</translation>
    </message>
    <message>
        <source>Merge repeats</source>
        <translation>Unir repetidos</translation>
    </message>
    <message>
        <source>Into the class</source>
        <translation>A la clase</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) may be known already.</source>
        <translation>
            <numerusform>Puede que %Ln nombre ya sea conocido.</numerusform>
            <numerusform>Puede que %Ln nombres ya sean conocidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Already known, and will be in %1</source>
        <translation>Ya conocido, y estará en %1</translation>
    </message>
    <message>
        <source>Will be added to %1</source>
        <translation>Se añadirá a %1</translation>
    </message>
    <message>
        <source>%1. Or is this %2?</source>
        <translation>%1. ¿O es %2?</translation>
    </message>
    <message>
        <source>Include hidden rows</source>
        <translation>Incluir filas ocultas</translation>
    </message>
</context>
<context>
    <name>parlour::CoachPanel</name>
    <message>
        <source>These are the exact chances if everybody plays their best from here. After the game, see how much was luck.</source>
        <translation>Estas son las probabilidades exactas si todos juegan lo mejor posible desde aquí. Al terminar, verás cuánto fue suerte.</translation>
    </message>
    <message>
        <source>Pages of the coach</source>
        <translation>Páginas del entrenador</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Esta partida</translation>
    </message>
    <message>
        <source>This page gives advice. If you look now, the game is marked as helped.</source>
        <translation>Esta página da consejos. Si miras ahora, la partida se marca como ayudada.</translation>
    </message>
    <message>
        <source>Look anyway</source>
        <translation>Mirar igualmente</translation>
    </message>
    <message>
        <source>Expected final score</source>
        <translation>Puntuación final esperada</translation>
    </message>
    <message>
        <source>Expected final score, before that choice</source>
        <translation>Puntuación final esperada, antes de elegir</translation>
    </message>
    <message>
        <source>These are the chances if everybody plays on for points. In the ending, the coach plays to win.</source>
        <translation>Son las probabilidades si todos siguen jugando por puntos. En el final, el entrenador juega a ganar.</translation>
    </message>
    <message>
        <source>This is the average final score if the rest is played for the most points.</source>
        <translation>Es la puntuación final media si el resto se juega para lograr más puntos.</translation>
    </message>
</context>
<context>
    <name>parlour::CoachedTab</name>
    <message>
        <source>Play anyway</source>
        <translation>Jugar igualmente</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Pensarlo otra vez</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>There is nothing to choose yet.</source>
        <translation>Aún no hay nada que elegir.</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>Déjame pensar…</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>¿Seguro?</translation>
    </message>
    <message>
        <source>That choice would give up your last chance of winning.</source>
        <translation>Con esa elección perderías tu última opción de ganar.</translation>
    </message>
    <message>
        <source>That choice would cost you %1.</source>
        <translation>Esa elección te costaría %1.</translation>
    </message>
    <message>
        <source>Roll first.</source>
        <translation>Tira primero.</translation>
    </message>
</context>
<context>
    <name>parlour::DesignEditor</name>
    <message>
        <source>Make it a mystery</source>
        <translation>Hacerlo un misterio</translation>
    </message>
    <message>
        <source>Change the experiment</source>
        <translation>Cambiar el experimento</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>What to look for</source>
        <translation>Qué buscar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Añadir un paso</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>Quitar este paso</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Anotar</translation>
    </message>
    <message>
        <source>Prizes…</source>
        <translation>Premios…</translation>
    </message>
    <message>
        <source>Word that reveals it</source>
        <translation>Palabra que lo revela</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Sorpréndeme</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This tree has too many branches to read.</source>
        <translation>Este árbol tiene demasiadas ramas para leerlo.</translation>
    </message>
</context>
<context>
    <name>parlour::DesignShelf</name>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>Open an experiment…</source>
        <translation>Abrir un experimento…</translation>
    </message>
    <message>
        <source>Open an experiment</source>
        <translation>Abrir un experimento</translation>
    </message>
    <message>
        <source>Experiments (*.parlour)</source>
        <translation>Experimentos (*.parlour)</translation>
    </message>
    <message>
        <source>Save this experiment…</source>
        <translation>Guardar este experimento…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Archivo…</translation>
    </message>
    <message>
        <source>Save this experiment</source>
        <translation>Guardar este experimento</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Nuevo…</translation>
    </message>
</context>
<context>
    <name>parlour::DeviceView</name>
    <message>
        <source>Coin</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Dado</translation>
    </message>
    <message>
        <source>Spinner</source>
        <translation>Ruleta</translation>
    </message>
    <message>
        <source>Bag</source>
        <translation>Bolsa</translation>
    </message>
    <message>
        <source>%1 times.</source>
        <translation>%1 veces.</translation>
    </message>
    <message>
        <source>%1 draws, each put back.</source>
        <translation>%1 extracciones con devolución.</translation>
    </message>
    <message>
        <source>%1 draws, not put back.</source>
        <translation>%1 extracciones sin devolución.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>a pack of %Ln card(s)</source>
        <translation>
            <numerusform>una baraja de %Ln carta</numerusform>
            <numerusform>una baraja de %Ln cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, after %2</source>
        <translation>%1, tras %2</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>tras %1</translation>
    </message>
    <message>
        <source>worth %1</source>
        <translation>vale %1</translation>
    </message>
</context>
<context>
    <name>parlour::DiceRow</name>
    <message>
        <source>Die %1</source>
        <translation>Dado %1</translation>
    </message>
    <message>
        <source>%1 (kept)</source>
        <translation>%1 (guardado)</translation>
    </message>
    <message>
        <source>Shows %1</source>
        <translation>Muestra %1</translation>
    </message>
    <message>
        <source>The dice show %1</source>
        <translation>Los dados muestran %1</translation>
    </message>
    <message>
        <source>Dice, ready to roll</source>
        <translation>Dados listos para tirar</translation>
    </message>
    <message>
        <source>Kept dice</source>
        <translation>Dados guardados</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Tecla %1</translation>
    </message>
    <message>
        <source>%1 (lit)</source>
        <translation>%1 (iluminado)</translation>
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
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Ready to roll</source>
        <translation>Ya puedes tirar</translation>
    </message>
    <message>
        <source>Check the dice</source>
        <translation>Revisa los dados</translation>
    </message>
    <message>
        <source>Roll %1</source>
        <translation>Tirar %1 veces</translation>
    </message>
    <message>
        <source>%1 sides</source>
        <translation>%1 caras</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>Un dado</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>Dos dados</translation>
    </message>
    <message>
        <source>Three dice</source>
        <translation>Tres dados</translation>
    </message>
    <message>
        <source>Best three of four</source>
        <translation>Los 3 mejores de 4</translation>
    </message>
</context>
<context>
    <name>parlour::DiceTray</name>
    <message>
        <source>%1 (dropped)</source>
        <translation>%1 (descartado)</translation>
    </message>
    <message>
        <source>The dice show %1</source>
        <translation>Los dados muestran %1</translation>
    </message>
    <message>
        <source>Dice, ready to roll</source>
        <translation>Dados listos para tirar</translation>
    </message>
    <message>
        <source>%1 (rolled again)</source>
        <translation>%1 (repetido)</translation>
    </message>
</context>
<context>
    <name>parlour::EventForm</name>
    <message>
        <source>New event</source>
        <translation>Nuevo suceso</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>for example, one of each</source>
        <translation>por ejemplo, una de cada</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>From words</source>
        <translation>Con palabras</translation>
    </message>
    <message>
        <source>By ticking results</source>
        <translation>Marcando resultados</translation>
    </message>
</context>
<context>
    <name>parlour::EventPicker</name>
    <message>
        <source>alone</source>
        <translation>solo</translation>
    </message>
    <message>
        <source>and</source>
        <translation>y</translation>
    </message>
    <message>
        <source>or</source>
        <translation>o</translation>
    </message>
    <message>
        <source>given</source>
        <translation>dado</translation>
    </message>
    <message>
        <source>How A and B are joined</source>
        <translation>Cómo se unen A y B</translation>
    </message>
    <message>
        <source>Chance of</source>
        <translation>Prob. de</translation>
    </message>
    <message>
        <source>not</source>
        <translation>no</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>no %1</translation>
    </message>
</context>
<context>
    <name>parlour::EventWords</name>
    <message>
        <source>Add a part</source>
        <translation>Añadir una parte</translation>
    </message>
    <message>
        <source>Remove the last</source>
        <translation>Quitar la última</translation>
    </message>
    <message>
        <source>%1 is</source>
        <translation>%1 es</translation>
    </message>
    <message>
        <source>%1 is not</source>
        <translation>%1 no es</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>al menos</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>como mucho</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>justo</translation>
    </message>
    <message>
        <source>the result is at least</source>
        <translation>el resultado es al menos</translation>
    </message>
    <message>
        <source>the result is at most</source>
        <translation>el resultado es como mucho</translation>
    </message>
    <message>
        <source>the result is exactly</source>
        <translation>el resultado es exactamente</translation>
    </message>
    <message>
        <source>All of these (and)</source>
        <translation>Todas ellas (y)</translation>
    </message>
    <message>
        <source>Any of these (or)</source>
        <translation>Alguna de ellas (o)</translation>
    </message>
    <message>
        <source>How the parts are joined</source>
        <translation>Cómo se unen las partes</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>Parte %1</translation>
    </message>
    <message>
        <source>Number in part %1</source>
        <translation>Número de la parte %1</translation>
    </message>
    <message>
        <source>Outcome in part %1</source>
        <translation>Resultado de la parte %1</translation>
    </message>
</context>
<context>
    <name>parlour::ExperimentCard</name>
    <message>
        <source>The result: %1.</source>
        <translation>El resultado: %1.</translation>
    </message>
    <message>
        <source>One fair die with %1 sides is rolled.</source>
        <translation>Se tira un dado equilibrado de %1 caras.</translation>
    </message>
    <message>
        <source>%1 fair dice with %2 sides are rolled. The result is their total.</source>
        <translation>Se tiran %1 dados equilibrados de %2 caras. El resultado es su suma.</translation>
    </message>
    <message>
        <source>These dice are rolled: %1. The result is their total.</source>
        <translation>Se tiran estos dados: %1. El resultado es su suma.</translation>
    </message>
    <message>
        <source>%1: %2. What is counted: %3.</source>
        <translation>%1: %2. Lo que se cuenta: %3.</translation>
    </message>
    <message>
        <source>The result is 1 for “%1”, and otherwise 0.</source>
        <translation>El resultado es 1 si sale «%1» y, si no, 0.</translation>
    </message>
    <message>
        <source>%1 What is counted: %2.</source>
        <translation>%1 Lo que se cuenta: %2.</translation>
    </message>
</context>
<context>
    <name>parlour::Exporter</name>
    <message>
        <source>Export history</source>
        <translation>Exportar historial</translation>
    </message>
    <message>
        <source>history</source>
        <translation>historial</translation>
    </message>
    <message>
        <source>Export players</source>
        <translation>Exportar jugadores</translation>
    </message>
    <message>
        <source>players</source>
        <translation>jugadores</translation>
    </message>
    <message>
        <source>Export the report on %1</source>
        <translation>Exportar el informe de %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
</context>
<context>
    <name>parlour::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Open a &amp;lesson or an experiment…</source>
        <translation>Abrir &amp;una lección o un experimento…</translation>
    </message>
    <message>
        <source>Import a &amp;class list…</source>
        <translation>Importar una &amp;lista de clase…</translation>
    </message>
    <message>
        <source>P&amp;aste a class list</source>
        <translation>&amp;Pegar una lista de clase</translation>
    </message>
    <message>
        <source>&amp;Import histories…</source>
        <translation>&amp;Importar historiales…</translation>
    </message>
    <message>
        <source>Export history as &amp;workbook…</source>
        <translation>Exportar historial como li&amp;bro…</translation>
    </message>
    <message>
        <source>Export &amp;history as CSV…</source>
        <translation>Exportar &amp;historial en CSV…</translation>
    </message>
    <message>
        <source>Export history as &amp;text…</source>
        <translation>Exportar historial en &amp;texto…</translation>
    </message>
    <message>
        <source>Export players as w&amp;orkbook…</source>
        <translation>Exportar j&amp;ugadores como libro…</translation>
    </message>
    <message>
        <source>Export &amp;players…</source>
        <translation>Exportar &amp;jugadores…</translation>
    </message>
    <message>
        <source>Export catalogue &amp;report…</source>
        <translation>&amp;Exportar informe del catálogo…</translation>
    </message>
    <message>
        <source>Export catalogue report as P&amp;DF…</source>
        <translation>Exportar informe del catálogo en P&amp;DF…</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>Hacer &amp;copia de seguridad…</translation>
    </message>
    <message>
        <source>Re&amp;store…</source>
        <translation>&amp;Restaurar…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
</context>
<context>
    <name>parlour::FilterBar</name>
    <message>
        <source>All games</source>
        <translation>Todo juego</translation>
    </message>
    <message>
        <source>Any outcome</source>
        <translation>Todo resultado</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Últimos 7 días</translation>
    </message>
    <message>
        <source>Between two dates</source>
        <translation>Entre dos fechas</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Fechas</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
</context>
<context>
    <name>parlour::FiveDiceTab</name>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Perfect games</source>
        <translation>Partidas perfectas</translation>
    </message>
    <message>
        <source>Roll 1 die</source>
        <translation>Tirar 1 dado</translation>
    </message>
    <message>
        <source>Roll %1 dice</source>
        <translation>Tirar %1 dados</translation>
    </message>
    <message>
        <source>The highest total wins.</source>
        <translation>Gana el total más alto.</translation>
    </message>
    <message>
        <source>%1, fill a box</source>
        <translation>%1, elige una casilla</translation>
    </message>
    <message>
        <source>%1, one roll left</source>
        <translation>%1, queda una tirada</translation>
    </message>
    <message>
        <source>%1, two rolls left</source>
        <translation>%1, quedan dos tiradas</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>Turno de %1</translation>
    </message>
    <message>
        <source>Roll up to three times, then fill a box.</source>
        <translation>Tira hasta tres veces y elige una casilla.</translation>
    </message>
    <message>
        <source>Five alike again! Any box wins %1 more.</source>
        <translation>¡Otra vez cinco iguales! Cualquier casilla da %1 más.</translation>
    </message>
    <message>
        <source>Click a box on the card.</source>
        <translation>Pulsa una casilla de la hoja.</translation>
    </message>
    <message>
        <source>Click dice to keep them, or fill a box.</source>
        <translation>Pulsa dados para guardarlos, o una casilla.</translation>
    </message>
    <message>
        <source>%L1 in %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>As the dice lie</source>
        <translation>Tal como están los dados</translation>
    </message>
    <message>
        <source>Next roll, with no dice kept</source>
        <translation>Próxima tirada, sin guardar dados</translation>
    </message>
    <message>
        <source>Next roll, with %1 kept</source>
        <translation>Próxima tirada, guardando %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 gets %2 extra!</source>
        <translation>¡%1 gana %2 extra!</translation>
    </message>
</context>
<context>
    <name>parlour::FruitDiceTab</name>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Roll all</source>
        <translation>Tirar todo</translation>
    </message>
    <message>
        <source>Ten rolls each. Most points wins.</source>
        <translation>Diez tiradas cada uno. Gana quien sume más.</translation>
    </message>
    <message>
        <source>%1, roll %2 of 10</source>
        <translation>%1, tirada %2 de 10</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <translation>Puesto vacío</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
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
        <translation>Jugar a %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>parlour::GameTab</name>
    <message>
        <source>Abandon this game? It will not be kept in the history.</source>
        <translation>¿Abandonar esta partida? No se guardará en el historial.</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Abandon game</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Add a seat</source>
        <translation>Añadir puesto</translation>
    </message>
    <message>
        <source>Remove a seat</source>
        <translation>Quitar puesto</translation>
    </message>
</context>
<context>
    <name>parlour::Hands</name>
    <message>
        <source>Your hand shows %1, and the computer’s shows %2</source>
        <translation>Tu mano muestra %1 y la del ordenador, %2</translation>
    </message>
    <message>
        <source>Two fists, ready to throw</source>
        <translation>Dos puños listos para jugar</translation>
    </message>
</context>
<context>
    <name>parlour::HandsForm</name>
    <message>
        <source>Count hands</source>
        <translation>Contar manos</translation>
    </message>
    <message>
        <source>Hands for %1</source>
        <translation>Manos para «%1»</translation>
    </message>
    <message>
        <source>Type how many hands go up for each answer.</source>
        <translation>Escribe cuántas manos se levantan para cada respuesta.</translation>
    </message>
    <message>
        <source>Another answer</source>
        <translation>Otra respuesta</translation>
    </message>
    <message>
        <source>Hands for that</source>
        <translation>Manos para esa</translation>
    </message>
</context>
<context>
    <name>parlour::HistoryModel</name>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
</context>
<context>
    <name>parlour::HistoryPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) cannot be imported. The reasons head the list.</source>
        <translation>
            <numerusform>No se puede importar %Ln archivo. Los motivos encabezan la lista.</numerusform>
            <numerusform>No se pueden importar %Ln archivos. Los motivos encabezan la lista.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import histories</source>
        <translation>Importar historiales</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%1: known by ID</source>
        <translation>%1: se reconoce por su ID</translation>
    </message>
    <message>
        <source>%1: matched to the only player of that name</source>
        <translation>%1: se asocia al único jugador con ese nombre</translation>
    </message>
    <message>
        <source>%1: will be added</source>
        <translation>%1: se añadirá</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Match names within</source>
        <translation>Buscar los nombres en</translation>
    </message>
    <message>
        <source>Name in the file</source>
        <translation>Nombre en el archivo</translation>
    </message>
    <message>
        <source>%1: is %2, as you said</source>
        <translation>%1: es %2, como has indicado</translation>
    </message>
    <message>
        <source>%1. Or is this %2?</source>
        <translation>%1. ¿O es %2?</translation>
    </message>
</context>
<context>
    <name>parlour::HistoryTab</name>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totales</translation>
    </message>
    <message>
        <source>Move by move</source>
        <translation>Jugada a jugada</translation>
    </message>
    <message>
        <source>Choose a match to see its moves.</source>
        <translation>Elige una partida para ver sus jugadas.</translation>
    </message>
    <message>
        <source>Delete matches…</source>
        <translation>Eliminar partidas…</translation>
    </message>
    <message>
        <source>Class view…</source>
        <translation>Vista de clase…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exportar CSV…</translation>
    </message>
    <message>
        <source>Export as text…</source>
        <translation>Exportar texto…</translation>
    </message>
    <message>
        <source>Listing was cancelled, so these are the matches from before.</source>
        <translation>Se canceló el listado, así que estas son las partidas de antes.</translation>
    </message>
    <message>
        <source>Each player’s totals appear here once they have finished a game.</source>
        <translation>Los totales de cada jugador aparecen aquí cuando termina una partida.</translation>
    </message>
    <message>
        <source>Descending</source>
        <translation>Descendente</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>No match fits these filters. Widen them to see more.</source>
        <translation>Ninguna partida cumple estos filtros. Amplíalos para ver más.</translation>
    </message>
    <message>
        <source>No matches yet. Finish a game in one of the first tabs, and it will be here.</source>
        <translation>Aún no hay partidas. Termina una en las primeras pestañas y aparecerá aquí.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln match(es) from the history?</source>
        <translation>
            <numerusform>¿Eliminar %Ln partida del historial?</numerusform>
            <numerusform>¿Eliminar %Ln partidas del historial?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Deleting matches. Play is paused until this is done.</source>
        <translation>Eliminando partidas. El juego queda en pausa hasta terminar.</translation>
    </message>
    <message>
        <source>Export as workbook…</source>
        <translation>Exportar libro…</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Análisis…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>A picture of the moves</source>
        <translation>Un dibujo de las jugadas</translation>
    </message>
</context>
<context>
    <name>parlour::HoldMap</name>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Tus puntos</translation>
    </message>
    <message>
        <source>The other score</source>
        <translation>Los puntos del rival</translation>
    </message>
    <message>
        <source>The dot: with %1 against %2, hold on %3.</source>
        <translation>El punto: con %1 contra %2, plántate con %3.</translation>
    </message>
    <message>
        <source>The dot: with %1 against %2, never hold. Go for the goal.</source>
        <translation>El punto: con %1 contra %2, no te plantes. Ve a por la meta.</translation>
    </message>
    <message>
        <source>A map of when to hold. The further behind you are, the more you should risk; near the goal, never hold.</source>
        <translation>Un mapa de cuándo plantarse. Cuanto más atrás vayas, más debes arriesgar; cerca de la meta, no te plantes.</translation>
    </message>
    <message>
        <source>The colour gives the smallest pile that is worth holding.</source>
        <translation>El color indica el montón más pequeño con el que conviene plantarse.</translation>
    </message>
</context>
<context>
    <name>parlour::HomeTab</name>
    <message>
        <source>Teaching a class?</source>
        <translation>¿Das clase?</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Este mes</translation>
    </message>
</context>
<context>
    <name>parlour::IdentityBox</name>
    <message>
        <source>Take the suggestion</source>
        <translation>Aceptar la sugerencia</translation>
    </message>
    <message>
        <source>A new player</source>
        <translation>Un jugador nuevo</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>¿Quién es?</translation>
    </message>
</context>
<context>
    <name>parlour::Importer</name>
    <message>
        <source>Import a class list</source>
        <translation>Importar una lista de clase</translation>
    </message>
    <message>
        <source>Import histories</source>
        <translation>Importar historiales</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>El texto pegado</translation>
    </message>
    <message>
        <source>Reading the class list…</source>
        <translation>Leyendo la lista de clase…</translation>
    </message>
    <message>
        <source>Checking the files. Play is paused until this is done.</source>
        <translation>Comprobando los archivos. El juego queda en pausa hasta terminar.</translation>
    </message>
    <message>
        <source>Importing. Play is paused until this is done.</source>
        <translation>Importando. El juego queda en pausa hasta terminar.</translation>
    </message>
    <message>
        <source>Lists (*.xlsx *.xlsm *.ods *.csv *.txt *.tsv)</source>
        <translation>Listas (*.xlsx *.xlsm *.ods *.csv *.txt *.tsv)</translation>
    </message>
    <message>
        <source>Histories (*.xlsx *.xlsm *.ods *.csv)</source>
        <translation>Historiales (*.xlsx *.xlsm *.ods *.csv)</translation>
    </message>
</context>
<context>
    <name>parlour::InboxWatcher</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Y %Ln más.</numerusform>
            <numerusform>Y %Ln más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over – %1</source>
        <translation>Omitido – %1</translation>
    </message>
</context>
<context>
    <name>parlour::Job</name>
    <message>
        <source>Something unexpected went wrong: %1</source>
        <translation>Ocurrió un error inesperado: %1</translation>
    </message>
</context>
<context>
    <name>parlour::JobBar</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>parlour::Keeper</name>
    <message>
        <source>There is no backup for today. %1</source>
        <translation>No hay copia de seguridad de hoy. %1</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Hacer copia</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Haciendo la copia…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Restoring. Play is paused until this is done.</source>
        <translation>Restaurando. El juego queda en pausa hasta terminar.</translation>
    </message>
    <message>
        <source>Restored %1</source>
        <translation>Se restauró %1</translation>
    </message>
    <message>
        <source>To keep what was in it, choose Back up in the File menu before you close this window.</source>
        <translation>Para conservar su contenido, haz una copia desde el menú Archivo antes de cerrar esta ventana.</translation>
    </message>
    <message>
        <source>What was in it has been backed up. Start Parlour again to restore it.</source>
        <translation>Se ha hecho una copia de su contenido. Vuelve a abrir Parlour para restaurarla.</translation>
    </message>
    <message>
        <source>Restoring replaces all players, games and matches with those in the backup. What is here now is backed up first.</source>
        <translation>Al restaurar, todos los jugadores, juegos y partidas se reemplazan por los de la copia. Antes se hará una copia de lo que hay ahora.</translation>
    </message>
</context>
<context>
    <name>parlour::LabPages</name>
    <message>
        <source>Show the table</source>
        <translation>Mostrar la tabla</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>Two-way</source>
        <translation>Cruzada</translation>
    </message>
    <message>
        <source>Venn</source>
        <translation>Venn</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>This tree has too many branches to read.</source>
        <translation>Este árbol tiene demasiadas ramas para leerlo.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove event</source>
        <translation>Quitar A</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>En blanco</translation>
    </message>
    <message>
        <source>Uncover next</source>
        <translation>Destapar</translation>
    </message>
    <message>
        <source>New event…</source>
        <translation>Suceso…</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>Fracciones</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Decimales</translation>
    </message>
    <message>
        <source>Percentages</source>
        <translation>Porcentajes</translation>
    </message>
    <message>
        <source>Frequencies, out of</source>
        <translation>Frecuencias, de</translation>
    </message>
    <message>
        <source>Show as</source>
        <translation>Mostrar como</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>De cada</translation>
    </message>
    <message>
        <source>Type a whole number of trials. Until then it is %L1.</source>
        <translation>Escribe un número entero de intentos. Hasta entonces son %L1.</translation>
    </message>
    <message>
        <source>Click a box in the diagram, or press Uncover next.</source>
        <translation>Pulsa una casilla del diagrama o Destapar.</translation>
    </message>
    <message>
        <source>Remove the event “%1”?</source>
        <translation>¿Quitar el suceso «%1»?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>parlour::LabTab</name>
    <message>
        <source>Draw</source>
        <translation>Sacar</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <translation>Sacar %1</translation>
    </message>
    <message>
        <source>Predict…</source>
        <translation>Predecir…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Guess…</source>
        <translation>Adivinar…</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>You paid %L1 and won %L2.</source>
        <translation>Pagaste %L1 y ganaste %L2.</translation>
    </message>
    <message>
        <source>Your guess – %1</source>
        <translation>Tu idea – %1</translation>
    </message>
    <message>
        <source>Show what is really inside?</source>
        <translation>¿Mostrar lo que hay dentro de verdad?</translation>
    </message>
    <message>
        <source>Make up a row…</source>
        <translation>Inventar serie…</translation>
    </message>
    <message>
        <source>Another mystery</source>
        <translation>Otro misterio</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Lanzar</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>Lanzar %1</translation>
    </message>
    <message>
        <source>Roll %1</source>
        <translation>Tirar %1 veces</translation>
    </message>
    <message>
        <source>Spin %1</source>
        <translation>Girar %1</translation>
    </message>
    <message>
        <source>New experiment</source>
        <translation>Nuevo experimento</translation>
    </message>
    <message numerus="yes">
        <source>Left out, since what it spoke of is gone: %n event(s) or question(s).</source>
        <translation>
            <numerusform>Se ha omitido %n suceso o pregunta, porque hablaba de algo que ya no está.</numerusform>
            <numerusform>Se han omitido %n sucesos o preguntas, porque hablaban de algo que ya no está.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not quite. Would more tries have helped?</source>
        <translation>No del todo. ¿Habrían ayudado más intentos?</translation>
    </message>
    <message>
        <source>You guessed it! Try another mystery?</source>
        <translation>¡Lo has adivinado! ¿Otro misterio?</translation>
    </message>
    <message>
        <source>Another experiment has that title and keeps its tries, so this one is called “%1”.</source>
        <translation>Otro experimento tiene ese título y conserva sus intentos, así que este se llama «%1».</translation>
    </message>
</context>
<context>
    <name>parlour::LadderRow</name>
    <message>
        <source>Challenge %1 at %2</source>
        <translation>Retar a %1 en %2</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Vencido</translation>
    </message>
    <message>
        <source>Next to beat</source>
        <translation>Próximo rival</translation>
    </message>
</context>
<context>
    <name>parlour::Launcher</name>
    <message>
        <source>Parlour is already open. Look for its window.</source>
        <translation>Parlour ya está abierto. Busca su ventana.</translation>
    </message>
    <message>
        <source>If it is replaced, the damaged file is kept in the same folder under a new name.</source>
        <translation>Si se reemplaza, el archivo dañado se conserva en la misma carpeta con otro nombre.</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Empezar de cero</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Play without saving</source>
        <translation>Jugar sin guardar</translation>
    </message>
    <message>
        <source>Restoring. Play is paused until this is done.</source>
        <translation>Restaurando. El juego queda en pausa hasta terminar.</translation>
    </message>
    <message>
        <source>Its backups are still here, and they stay even if you start afresh.</source>
        <translation>Sus copias siguen aquí, y se conservan aunque empieces de cero.</translation>
    </message>
</context>
<context>
    <name>parlour::LessonBoard</name>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Hand out…</source>
        <translation>Repartir…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>%1 of %2 have handed in</source>
        <translation>Han entregado %1 de %2</translation>
    </message>
    <message>
        <source>Hide the odds</source>
        <translation>Ocultar las probabilidades</translation>
    </message>
    <message>
        <source>Hide names</source>
        <translation>Ocultar nombres</translation>
    </message>
    <message>
        <source>Views of the lesson</source>
        <translation>Vistas de la lección</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Calificaciones</translation>
    </message>
    <message>
        <source>Some files could not be used. Show the names to see which.</source>
        <translation>Algunos archivos no se han podido usar. Muestra los nombres para ver cuáles.</translation>
    </message>
</context>
<context>
    <name>parlour::LessonFigure</name>
    <message>
        <source>The results will be here.</source>
        <translation>Aquí aparecerán los resultados.</translation>
    </message>
    <message>
        <source>%1: seen %2</source>
        <translation>%1: visto %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln vote(s)</source>
        <translation>
            <numerusform>%Ln voto</numerusform>
            <numerusform>%Ln votos</numerusform>
        </translation>
    </message>
    <message>
        <source>exact %1</source>
        <translation>exacto %1</translation>
    </message>
    <message>
        <source>Bar chart. %1</source>
        <translation>Gráfico de barras. %1</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacto</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>Votos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trial(s) each</source>
        <translation>
            <numerusform>%Ln ensayo cada uno</numerusform>
            <numerusform>%Ln ensayos cada uno</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::LessonForm</name>
    <message>
        <source>Set a lesson</source>
        <translation>Preparar una lección</translation>
    </message>
    <message>
        <source>Ask for a prediction first</source>
        <translation>Pedir antes una predicción</translation>
    </message>
    <message>
        <source>Pupils work on their own computers</source>
        <translation>Los alumnos trabajan en sus ordenadores</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Actividad</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Trials for each pupil</source>
        <translation>Ensayos por alumno</translation>
    </message>
    <message>
        <source>For that, one file is written to a folder that they can reach. It holds the pupils’ names. Otherwise you type in their tallies.</source>
        <translation>Para ello se escribe un archivo en una carpeta a su alcance. Contiene los nombres de los alumnos. Si no, escribes tú sus recuentos.</translation>
    </message>
    <message>
        <source>Hand out…</source>
        <translation>Repartir…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: which result is likeliest?</source>
        <translation>%1: ¿qué resultado es el más probable?</translation>
    </message>
    <message>
        <source>Tell pupils at once how they did</source>
        <translation>Decir a los alumnos al momento si han acertado</translation>
    </message>
    <message>
        <source>%1: was it luck or skill?</source>
        <translation>%1: ¿fue suerte o habilidad?</translation>
    </message>
</context>
<context>
    <name>parlour::LessonsTab</name>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>New lesson…</source>
        <translation>Nueva lección…</translation>
    </message>
    <message>
        <source>Set again…</source>
        <translation>Repetir…</translation>
    </message>
    <message>
        <source>Delete lesson…</source>
        <translation>Eliminar lección…</translation>
    </message>
    <message>
        <source>One question for the whole class</source>
        <translation>Una pregunta para toda la clase</translation>
    </message>
    <message>
        <source>Are you a pupil? Open the file that your teacher has given you.</source>
        <translation>¿Eres alumno? Abre el archivo que te ha dado tu profesor.</translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <translation>Abrir una lección…</translation>
    </message>
    <message>
        <source>A lesson is for a class, and there is none yet. Import a class list and name its class, or move some players to a class in the Players tab.</source>
        <translation>Una lección es para una clase, y aún no hay ninguna. Importa una lista y pon nombre a su clase, o mueve algunos jugadores a una clase en la pestaña Jugadores.</translation>
    </message>
    <message>
        <source>Import a class list…</source>
        <translation>Importar lista…</translation>
    </message>
    <message>
        <source>Choose a folder that your pupils can reach</source>
        <translation>Elige una carpeta al alcance de tus alumnos</translation>
    </message>
    <message>
        <source>Hand out</source>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>Setting the lesson…</source>
        <translation>Preparando la lección…</translation>
    </message>
    <message>
        <source>The file holds the pupils’ names. Handed out as %1</source>
        <translation>El archivo contiene los nombres de los alumnos. Repartido como %1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Deleting the lesson…</source>
        <translation>Eliminando la lección…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hand-in(s) read.</source>
        <translation>
            <numerusform>%Ln entrega leída.</numerusform>
            <numerusform>%Ln entregas leídas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready lessons…</source>
        <translation>Lecciones listas…</translation>
    </message>
    <message>
        <source>Delete this lesson, with its votes, tallies and marks? Its matches stay in the history, and its files in their folder.</source>
        <translation>¿Eliminar esta lección, con sus votos, recuentos y calificaciones? Sus partidas quedan en el historial, y sus archivos en su carpeta.</translation>
    </message>
    <message>
        <source>Hand a lesson out to a shared folder or a stick, watch the results and the answers come in, and then reveal the odds.</source>
        <translation>Reparte una lección en una carpeta compartida o un lápiz USB, mira cómo llegan los resultados y las respuestas, y revela después las probabilidades.</translation>
    </message>
</context>
<context>
    <name>parlour::MainWindow</name>
    <message>
        <source>Parlour (not saving)</source>
        <translation>Parlour (sin guardar)</translation>
    </message>
    <message>
        <source>Playing without saving: everything is gone when this window closes.</source>
        <translation>Juegas sin guardar: todo se perderá al cerrar esta ventana.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Catálogo</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Open a lesson or an experiment</source>
        <translation>Abrir una lección o un experimento</translation>
    </message>
    <message>
        <source>Lessons and experiments (*.parlour)</source>
        <translation>Lecciones y experimentos (*.parlour)</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Close the lesson first.</source>
        <translation>Cierra antes la lección.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
</context>
<context>
    <name>parlour::ManagersDialog</name>
    <message>
        <source>Managers</source>
        <translation>Gestores</translation>
    </message>
    <message>
        <source>Surname</source>
        <translation>Apellido</translation>
    </message>
    <message>
        <source>Manager ID</source>
        <translation>ID de gestor</translation>
    </message>
    <message>
        <source>There are no managers yet. Press Add to enter one.</source>
        <translation>Aún no hay gestores. Pulsa Añadir para crear uno.</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Manager</source>
        <translation>Gestor</translation>
    </message>
    <message>
        <source>Delete %1? Their games stay, without a manager.</source>
        <translation>¿Eliminar a %1? Sus juegos se quedan, sin gestor.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>parlour::MarkbookPage</name>
    <message>
        <source>Nothing so far</source>
        <translation>Nada por ahora</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Calificaciones</translation>
    </message>
    <message>
        <source>Export the markbook</source>
        <translation>Exportar las calificaciones</translation>
    </message>
    <message>
        <source>Export as workbook…</source>
        <translation>Exportar libro…</translation>
    </message>
    <message>
        <source>Marks will be here once the class has had a lesson with questions.</source>
        <translation>Aquí aparecerán las calificaciones cuando la clase haya hecho una lección con preguntas.</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>Corrigiendo…</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>En total</translation>
    </message>
    <message>
        <source>Tick written answers (%1)…</source>
        <translation>Corregir respuestas (%1)…</translation>
    </message>
    <message>
        <source>Written answers…</source>
        <translation>Respuestas escritas…</translation>
    </message>
    <message>
        <source>What the class gets wrong</source>
        <translation>En qué falla la clase</translation>
    </message>
    <message>
        <source>What %1 gets wrong</source>
        <translation>En qué falla %1</translation>
    </message>
    <message>
        <source>Questions right at the first go. ✎ marks a written answer to tick.</source>
        <translation>Preguntas acertadas a la primera. ✎ señala una respuesta escrita por corregir.</translation>
    </message>
</context>
<context>
    <name>parlour::MonthFigure</name>
    <message>
        <source>best</source>
        <translation>lo mejor</translation>
    </message>
    <message>
        <source>better</source>
        <translation>mejora</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>igual</translation>
    </message>
    <message>
        <source>slipping</source>
        <translation>empeora</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Best %1 scores</source>
        <translation>Récords de %1</translation>
    </message>
    <message>
        <source>Finish a game, and this shows who won, who had the luck and who chose best.</source>
        <translation>Termina una partida y aquí verás quién ganó, quién tuvo suerte y quién eligió mejor.</translation>
    </message>
    <message>
        <source>%1: won %2, luck %3, choices %4.</source>
        <translation>%1: ganadas %2, suerte %3, elecciones %4.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Elecciones</translation>
    </message>
    <message>
        <source>Luck: games with lucky dice, minus games with unlucky dice.
Choices: “best” made the smallest mistakes. The others are compared with their own earlier games.</source>
        <translation>«Suerte»: partidas con buenos dados menos partidas con malos dados.
«Elecciones»: gana quien cometió los errores más pequeños. Los demás se comparan con sus propias partidas anteriores.</translation>
    </message>
</context>
<context>
    <name>parlour::NumberInput</name>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>A fraction, a decimal or a percentage</source>
        <translation>Una fracción, un decimal o un porcentaje</translation>
    </message>
    <message>
        <source>A number of times</source>
        <translation>Un número de veces</translation>
    </message>
</context>
<context>
    <name>parlour::OddsCharts</name>
    <message>
        <source>Seen against exact</source>
        <translation>Visto frente a exacto</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendencia</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Rejilla</translation>
    </message>
    <message>
        <source>View of the odds</source>
        <translation>Vista de las probabilidades</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>justo</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>al menos</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>como mucho</translation>
    </message>
    <message>
        <source>Chosen result</source>
        <translation>Resultado elegido</translation>
    </message>
    <message>
        <source>Chance of</source>
        <translation>Prob. de</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Save the odds</source>
        <translation>Guardar las probabilidades</translation>
    </message>
    <message>
        <source>Copy chart</source>
        <translation>Copiar gráfico</translation>
    </message>
    <message>
        <source>Save chart as PNG…</source>
        <translation>Guardar gráfico en PNG…</translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation>Guardar gráfico</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Copiar tabla</translation>
    </message>
    <message>
        <source>Save table as CSV…</source>
        <translation>Guardar tabla en CSV…</translation>
    </message>
    <message>
        <source>Save table</source>
        <translation>Guardar tabla</translation>
    </message>
    <message>
        <source>Save report as PDF…</source>
        <translation>Guardar informe en PDF…</translation>
    </message>
    <message>
        <source>Save report</source>
        <translation>Guardar informe</translation>
    </message>
    <message>
        <source>Save table as workbook…</source>
        <translation>Guardar tabla como libro…</translation>
    </message>
    <message>
        <source>Play or simulate to see what comes up.</source>
        <translation>Juega o simula para ver qué sale.</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>Mirar</translation>
    </message>
</context>
<context>
    <name>parlour::OddsChooser</name>
    <message>
        <source>What to count</source>
        <translation>Qué contar</translation>
    </message>
    <message>
        <source>Seen in</source>
        <translation>Visto en</translation>
    </message>
    <message>
        <source>Everyone’s games</source>
        <translation>Partidas de todos</translation>
    </message>
    <message>
        <source>%1’s games</source>
        <translation>Partidas de %1</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulación</translation>
    </message>
    <message>
        <source>Real dice (typed in)</source>
        <translation>Dados reales (a mano)</translation>
    </message>
</context>
<context>
    <name>parlour::OddsPanel</name>
    <message>
        <source>Odds</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>The odds will be here once the mistake on the table is put right.</source>
        <translation>Las probabilidades aparecerán aquí cuando se corrija el error de la mesa.</translation>
    </message>
    <message>
        <source>These odds have not been worked out yet.</source>
        <translation>Estas probabilidades aún no se han calculado.</translation>
    </message>
    <message>
        <source>Fill the window</source>
        <translation>Llenar la ventana</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>parlour::OwnCounts</name>
    <message>
        <source>Your own tries: %L1</source>
        <translation>Tus propios intentos: %L1</translation>
    </message>
</context>
<context>
    <name>parlour::Pages</name>
    <message>
        <source>Tabs</source>
        <translation>Pestañas</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>&amp;Revancha</translation>
    </message>
</context>
<context>
    <name>parlour::PerfectGamesPage</name>
    <message>
        <source>Final score</source>
        <translation>Puntuación final</translation>
    </message>
    <message>
        <source>Share of games</source>
        <translation>Parte de las partidas</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Even perfect play needs luck. This is how %L1 simulated games ended.</source>
        <translation>Hasta el juego perfecto necesita suerte. Así acabaron %L1 partidas simuladas.</translation>
    </message>
    <message>
        <source>Bar chart of the final scores of perfect games. Most lie between 200 and 300.</source>
        <translation>Gráfico de barras de las puntuaciones finales de partidas perfectas. La mayoría está entre 200 y 300.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Finish a game to see where your score stands.</source>
        <translation>Termina una partida para ver dónde queda tu puntuación.</translation>
    </message>
</context>
<context>
    <name>parlour::PigPile</name>
    <message>
        <source>The die, ready to roll</source>
        <translation>El dado, listo para tirar</translation>
    </message>
    <message>
        <source>The die shows %1. At risk: %2</source>
        <translation>El dado muestra %1. En juego: %2</translation>
    </message>
    <message>
        <source>Nothing at risk</source>
        <translation>Nada en juego</translation>
    </message>
    <message>
        <source>%1 lost!</source>
        <translation>¡%1 perdidos!</translation>
    </message>
    <message>
        <source>%1 banked</source>
        <translation>%1 guardados</translation>
    </message>
    <message>
        <source>%1 at risk</source>
        <translation>%1 en juego</translation>
    </message>
</context>
<context>
    <name>parlour::PigTab</name>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Plantarse</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>When to hold</source>
        <translation>Cuándo plantarse</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>Estrategias</translation>
    </message>
    <message>
        <source>First to %1 wins.</source>
        <translation>Gana quien llegue a %1.</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>Turno de %1</translation>
    </message>
    <message>
        <source>Roll as often as you dare. A 1 loses the pile.</source>
        <translation>Tira cuanto te atrevas. Un 1 pierde el montón.</translation>
    </message>
    <message>
        <source>%1 at risk</source>
        <translation>%1 en juego</translation>
    </message>
    <message>
        <source>%1 goes first.</source>
        <translation>Empieza %1.</translation>
    </message>
    <message>
        <source>With more than two players there is no coach, no review and no Perfect.</source>
        <translation>Con más de dos jugadores no hay entrenador, ni análisis, ni Perfecto.</translation>
    </message>
</context>
<context>
    <name>parlour::PigTrack</name>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 de %3</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerCard</name>
    <message>
        <source>No games yet. Their records will be here.</source>
        <translation>Aún no hay partidas. Aquí aparecerán sus récords.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Forma</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Won %L1 of %L2</source>
        <translation>Ganó %L1 de %L2</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Récord %L1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Acertijos</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Solved %L1 of %L2</source>
        <translation>Resolvió %L1 de %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln vez</numerusform>
            <numerusform>%Ln veces</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::PlayerPage</name>
    <message>
        <source>After a few games of Pig or Five Dice, this shows whether their choices are improving.</source>
        <translation>Tras unas partidas de Cerdito o Cinco dados, aquí se ve si sus decisiones mejoran.</translation>
    </message>
    <message>
        <source>Too few games to tell yet</source>
        <translation>Aún hay pocas partidas</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>Va mejorando</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Sin cambio claro</translation>
    </message>
    <message>
        <source>Choices have cost more lately</source>
        <translation>Sus decisiones cuestan más últimamente</translation>
    </message>
    <message>
        <source>What a choice cost in %1; lower is better</source>
        <translation>Coste de una decisión en %1; menos es mejor</translation>
    </message>
    <message>
        <source>The last games</source>
        <translation>Las últimas partidas</translation>
    </message>
    <message>
        <source>Select one player to see their page.</source>
        <translation>Selecciona un jugador para ver su página.</translation>
    </message>
    <message>
        <source>Lessons: %1 of %2 questions right. Lately: %3</source>
        <translation>Lecciones: %1 de %2 preguntas acertadas. Últimamente: %3</translation>
    </message>
    <message>
        <source>Goes wrong most often: %1</source>
        <translation>Fallos más frecuentes: %1</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerPicker</name>
    <message>
        <source>Add a player with +</source>
        <translation>Añade un jugador con +</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nuevo jugador</translation>
    </message>
    <message>
        <source>Enter a player’s first name:</source>
        <translation>Escribe el nombre del jugador:</translation>
    </message>
    <message>
        <source>Enter a player’s last name:</source>
        <translation>Escribe el apellido del jugador:</translation>
    </message>
    <message>
        <source>%1 (computer)</source>
        <translation>%1 (ordenador)</translation>
    </message>
</context>
<context>
    <name>parlour::PlayersTab</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Nobody is here yet. Type a full name above and press Add player, or import a class list.</source>
        <translation>Aún no hay nadie. Escribe arriba un nombre completo y pulsa Añadir jugador, o importa una lista de clase.</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>Nombre completo</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>Añadir jugador</translation>
    </message>
    <message>
        <source>Import a class list…</source>
        <translation>Importar lista…</translation>
    </message>
    <message>
        <source>Export players…</source>
        <translation>Exportar jugadores…</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Last name</source>
        <translation>Apellido</translation>
    </message>
    <message>
        <source>Gamer tag</source>
        <translation>Alias</translation>
    </message>
    <message>
        <source>Tag number</source>
        <translation>N.º de alias</translation>
    </message>
    <message>
        <source>Generate tag</source>
        <translation>Crear alias</translation>
    </message>
    <message>
        <source>Save changes</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Delete player…</source>
        <translation>Eliminar jugador…</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Guardado.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Export as workbook…</source>
        <translation>Exportar libro…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Move to a class…</source>
        <translation>Mover a una clase…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Unir…</translation>
    </message>
    <message>
        <source>Delete these…</source>
        <translation>Eliminarlos…</translation>
    </message>
    <message>
        <source>Remove this class…</source>
        <translation>Quitar la clase…</translation>
    </message>
    <message>
        <source>Nobody fits this search.</source>
        <translation>Nadie coincide con esta búsqueda.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>any</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>Choose a face…</source>
        <translation>Elegir una cara…</translation>
    </message>
    <message>
        <source>Delete %1? Their name, tag, face, puzzles, answers and marks are erased, and their unfinished matches are discarded. Finished matches stay, under “Deleted player”.</source>
        <translation>¿Eliminar a %1? Se borran su nombre, su alias, su cara, sus acertijos, sus respuestas, sus notas y sus partidas sin terminar. Las terminadas se quedan, como «Jugador eliminado».</translation>
    </message>
</context>
<context>
    <name>parlour::PortraitDialog</name>
    <message>
        <source>A face for %1</source>
        <translation>Una cara para %1</translation>
    </message>
    <message>
        <source>Initials</source>
        <translation>Iniciales</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Dibujo</translation>
    </message>
</context>
<context>
    <name>parlour::Prediction</name>
    <message>
        <source>Predict</source>
        <translation>Predecir</translation>
    </message>
    <message>
        <source>How many times in 100?</source>
        <translation>¿Cuántas veces de 100?</translation>
    </message>
    <message>
        <source>You predicted “%1” %2 times in 100.</source>
        <translation>Predijiste «%1» %2 veces de 100.</translation>
    </message>
    <message>
        <source>Exact: %1 (%2).</source>
        <translation>Exacto: %1 (%2).</translation>
    </message>
    <message>
        <source>What happens?</source>
        <translation>¿Qué ocurre?</translation>
    </message>
</context>
<context>
    <name>parlour::PrintDialog</name>
    <message>
        <source>Print or save</source>
        <translation>Imprimir o guardar</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Ficha de trabajo</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Sheet to print</source>
        <translation>Hoja para imprimir</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Tamaño del papel</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar PDF…</translation>
    </message>
    <message>
        <source>Export results as workbook…</source>
        <translation>Exportar los resultados como libro…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Imprimiendo…</translation>
    </message>
    <message>
        <source>This computer has no printer. Save the page as PDF instead.</source>
        <translation>Este ordenador no tiene impresora. Guarda la página como PDF.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>Save for a colleague</source>
        <translation>Guardar para un colega</translation>
    </message>
    <message>
        <source>Save for a colleague…</source>
        <translation>Guardar para un colega…</translation>
    </message>
    <message>
        <source>The experiment stays as it is, since your own words or answers may depend on it. Only Parlour’s own questions get fresh numbers.</source>
        <translation>El experimento queda como está, porque tus textos o respuestas pueden depender de él. Solo las preguntas propias de Parlour llevan números nuevos.</translation>
    </message>
    <message>
        <source>Each has fresh numbers, as far as there are any to change. The key has the same versions.</source>
        <translation>Cada una lleva números nuevos, si hay alguno que cambiar. Las soluciones tienen las mismas versiones.</translation>
    </message>
</context>
<context>
    <name>parlour::PrizeBoard</name>
    <message>
        <source>6 wins 10 points, 5 wins 10 and an apple, 2 and 4 win 5, 1 and 3 lose 15.</source>
        <translation>El 6 da 10 puntos; el 5, 10 y una manzana; el 2 y el 4 dan 5; el 1 y el 3 quitan 15.</translation>
    </message>
</context>
<context>
    <name>parlour::Profit</name>
    <message>
        <source>Games: %L1. Profit so far: %2.</source>
        <translation>Partidas: %L1. Ganancia hasta ahora: %2.</translation>
    </message>
    <message>
        <source>Expected gain of one game: %1.</source>
        <translation>Ganancia esperada por partida: %1.</translation>
    </message>
    <message>
        <source>It is a fair game.</source>
        <translation>Es un juego justo.</translation>
    </message>
    <message>
        <source>In the long run, it is worth playing.</source>
        <translation>A la larga, vale la pena.</translation>
    </message>
    <message>
        <source>In the long run, it is not worth playing.</source>
        <translation>A la larga, no vale la pena.</translation>
    </message>
    <message>
        <source>Play or simulate, and watch your profit.</source>
        <translation>Juega o simula y observa tu ganancia.</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Visto</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>Line chart of the running profit.</source>
        <translation>Gráfico de líneas de la ganancia acumulada.</translation>
    </message>
    <message>
        <source>If your guess is right:</source>
        <translation>Si tu suposición es correcta:</translation>
    </message>
</context>
<context>
    <name>parlour::PupilDesk</name>
    <message>
        <source>Next pupil</source>
        <translation>Siguiente alumno</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>Cerrar la lección</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>¿Quién eres?</translation>
    </message>
    <message>
        <source>%1, which will come up most often?</source>
        <translation>%1, ¿qué saldrá más veces?</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Handing in…</source>
        <translation>Entregando…</translation>
    </message>
    <message>
        <source>Handed in. Thank you, %1!</source>
        <translation>Entregado. ¡Gracias, %1!</translation>
    </message>
    <message>
        <source>Saved as %1. Give this file to your teacher.</source>
        <translation>Guardado como %1. Dale este archivo a tu profesor.</translation>
    </message>
    <message>
        <source>Choose another folder for your work</source>
        <translation>Elige otra carpeta para tu trabajo</translation>
    </message>
    <message>
        <source>Take the lesson back</source>
        <translation>Recuperar la lección</translation>
    </message>
    <message>
        <source>This computer has the class, but has lost this lesson. If you are its teacher, take it back, and the hand-ins will count.</source>
        <translation>Este ordenador tiene la clase, pero ha perdido esta lección. Si eres su profesor, recupérala y las entregas contarán.</translation>
    </message>
    <message>
        <source>What this computer had stored has changed. Press your name to go on.</source>
        <translation>Lo que había guardado en este ordenador ha cambiado. Pulsa tu nombre para seguir.</translation>
    </message>
    <message>
        <source>%1 is still at work here. Next pupil or Close the lesson makes room for somebody else.</source>
        <translation>%1 todavía está trabajando aquí. «Siguiente alumno» o «Cerrar la lección» deja sitio a otra persona.</translation>
    </message>
    <message>
        <source>All done, %1!</source>
        <translation>¡Has terminado, %1!</translation>
    </message>
    <message>
        <source>Nearly there, %1.</source>
        <translation>Ya casi está, %1.</translation>
    </message>
    <message>
        <source>Questions answered: %1 of %2. Trials made: %3 of %4.</source>
        <translation>Preguntas respondidas: %1 de %2. Ensayos hechos: %3 de %4.</translation>
    </message>
    <message>
        <source>The dots above lead back. You can hand in now, and again later.</source>
        <translation>Con los puntos de arriba puedes volver atrás. Puedes entregar ahora, y otra vez más tarde.</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Pregunta %1</translation>
    </message>
    <message>
        <source>The trials</source>
        <translation>Los ensayos</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>%1 · question %2 of %3</source>
        <translation>%1 · pregunta %2 de %3</translation>
    </message>
</context>
<context>
    <name>parlour::PuzzleCard</name>
    <message>
        <source>Next puzzle</source>
        <translation>Otro acertijo</translation>
    </message>
    <message>
        <source>Whose puzzles</source>
        <translation>De quién son los acertijos</translation>
    </message>
    <message>
        <source>Today’s five</source>
        <translation>Los cinco de hoy</translation>
    </message>
    <message>
        <source>Type a name to get some puzzles.</source>
        <translation>Escribe un nombre y tendrás acertijos.</translation>
    </message>
    <message>
        <source>Puzzles, some from your own games</source>
        <translation>Acertijos, algunos de tus partidas</translation>
    </message>
    <message>
        <source>Done for today! More if you like.</source>
        <translation>¡Listo por hoy! Hay más si quieres.</translation>
    </message>
</context>
<context>
    <name>parlour::PuzzleDesk</name>
    <message>
        <source>Let me think…</source>
        <translation>Déjame pensar…</translation>
    </message>
    <message>
        <source>Leave the puzzles</source>
        <translation>Dejar los acertijos</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Otro acertijo</translation>
    </message>
    <message>
        <source>From one of your own games</source>
        <translation>De una de tus partidas</translation>
    </message>
    <message>
        <source>In the game:</source>
        <translation>En la partida:</translation>
    </message>
    <message>
        <source>That was today’s five, and you solved %1.</source>
        <translation>Esos eran los cinco de hoy, y has resuelto %1.</translation>
    </message>
</context>
<context>
    <name>parlour::PuzzlePage</name>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Try again: %1 of %2</source>
        <translation>Otro intento: %1 de %2</translation>
    </message>
    <message>
        <source>Make your choice on the table. This is only a try, and nothing is saved.</source>
        <translation>Elige en la mesa. Es solo un intento y no se guarda nada.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>parlour::PuzzleProgress</name>
    <message>
        <source>%1, level %2</source>
        <translation>%1, nivel %2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Solved today: %1 of %2.</source>
        <translation>Resueltos hoy: %1 de %2.</translation>
    </message>
</context>
<context>
    <name>parlour::QuestionForm</name>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Build the event</source>
        <translation>Construir el suceso</translation>
    </message>
    <message>
        <source>Build the second event</source>
        <translation>Construir el segundo suceso</translation>
    </message>
    <message>
        <source>Ask for</source>
        <translation>Se pide</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Suceso</translation>
    </message>
    <message>
        <source>Second event</source>
        <translation>Segundo suceso</translation>
    </message>
    <message>
        <source>Out of how many trials</source>
        <translation>En cuántos ensayos</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Enunciado</translation>
    </message>
    <message>
        <source>Options, one to a line</source>
        <translation>Opciones, una por línea</translation>
    </message>
    <message>
        <source>Right option</source>
        <translation>Opción correcta</translation>
    </message>
    <message>
        <source>Your own answer or reason</source>
        <translation>Tu respuesta o justificación</translation>
    </message>
    <message>
        <source>It is shown with the working. You can leave it out.</source>
        <translation>Se muestra con la resolución. Puedes omitirla.</translation>
    </message>
    <message>
        <source>A chance</source>
        <translation>Una probabilidad</translation>
    </message>
    <message>
        <source>A chance, given a second event</source>
        <translation>Una probabilidad condicionada</translation>
    </message>
    <message>
        <source>How often to expect it</source>
        <translation>Cuántas veces cabe esperarlo</translation>
    </message>
    <message>
        <source>Which of two is likelier</source>
        <translation>Cuál de dos es más probable</translation>
    </message>
    <message>
        <source>A tree</source>
        <translation>Un diagrama de árbol</translation>
    </message>
    <message>
        <source>A two-way table</source>
        <translation>Una tabla de doble entrada</translation>
    </message>
    <message>
        <source>A Venn diagram</source>
        <translation>Un diagrama de Venn</translation>
    </message>
    <message>
        <source>The likeliest result</source>
        <translation>El resultado más probable</translation>
    </message>
    <message>
        <source>What is in the mystery</source>
        <translation>Qué hay en el misterio</translation>
    </message>
    <message>
        <source>The best move</source>
        <translation>La mejor jugada</translation>
    </message>
    <message>
        <source>One of your options</source>
        <translation>Una de tus opciones</translation>
    </message>
    <message>
        <source>An explanation in words</source>
        <translation>Una explicación con palabras</translation>
    </message>
    <message>
        <source>Build…</source>
        <translation>Construir…</translation>
    </message>
    <message>
        <source>(not in this experiment)</source>
        <translation>(no está en este experimento)</translation>
    </message>
    <message>
        <source>New event</source>
        <translation>Nuevo suceso</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>for example, one of each</source>
        <translation>por ejemplo, una de cada</translation>
    </message>
    <message>
        <source>None: it is an opinion</source>
        <translation>Ninguna: es una opinión</translation>
    </message>
    <message>
        <source>Leave it empty for chances</source>
        <translation>Déjalo vacío para pedir probabilidades</translation>
    </message>
</context>
<context>
    <name>parlour::QuestionList</name>
    <message>
        <source>Suggest questions</source>
        <translation>Sugerir preguntas</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Otra</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Replace it with another suggestion</source>
        <translation>Sustituirla por otra sugerencia</translation>
    </message>
    <message>
        <source>The suggestions are all there. Add… and Another offer more.</source>
        <translation>Ya están todas las sugerencias. «Añadir…» y «Otra» ofrecen más.</translation>
    </message>
    <message>
        <source>There is no other suggestion.</source>
        <translation>No hay otra sugerencia.</translation>
    </message>
    <message>
        <source>▶ The trials</source>
        <translation>▶ Los ensayos</translation>
    </message>
    <message>
        <source>▶ The trials, with no questions yet</source>
        <translation>▶ Los ensayos, aún sin preguntas</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>La respuesta: %1</translation>
    </message>
    <message>
        <source>Here that is certain or impossible.</source>
        <translation>Aquí eso es seguro o imposible.</translation>
    </message>
</context>
<context>
    <name>parlour::QuestionPage</name>
    <message>
        <source>Show me how</source>
        <translation>Enséñame cómo</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Save my answer</source>
        <translation>Guardar respuesta</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Make your choice on the table.</source>
        <translation>Haz tu elección en la mesa.</translation>
    </message>
    <message>
        <source>Nothing has changed since your last go.</source>
        <translation>No ha cambiado nada desde tu último intento.</translation>
    </message>
    <message>
        <source>Fill in a box first.</source>
        <translation>Rellena primero una casilla.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>That has not been counted, so have another go.</source>
        <translation>Eso no ha contado, así que inténtalo otra vez.</translation>
    </message>
    <message>
        <source>Your answer could not be saved.</source>
        <translation>No se ha podido guardar tu respuesta.</translation>
    </message>
    <message>
        <source>Saved for your teacher. Here is one good answer:</source>
        <translation>Guardada para tu profesor. Esta sería una buena respuesta:</translation>
    </message>
    <message>
        <source>Your answer is saved.</source>
        <translation>Tu respuesta está guardada.</translation>
    </message>
    <message>
        <source>Your choice is saved: %1</source>
        <translation>Tu elección está guardada: %1</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>Yes, now you have it.</source>
        <translation>Sí, ahora lo tienes.</translation>
    </message>
    <message>
        <source>This is how it is filled in.</source>
        <translation>Así se completa.</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>La respuesta: %1</translation>
    </message>
    <message>
        <source>Saved so far. Fill in the rest.</source>
        <translation>Guardado hasta aquí. Completa el resto.</translation>
    </message>
    <message>
        <source>Right so far. Fill in the rest.</source>
        <translation>Bien hasta aquí. Completa el resto.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>No es eso.</translation>
    </message>
    <message>
        <source>There is a better choice than “%1”.</source>
        <translation>Hay una elección mejor que «%1».</translation>
    </message>
    <message>
        <source>Have another go, or try the experiment and see.</source>
        <translation>Inténtalo otra vez, o prueba el experimento y observa.</translation>
    </message>
    <message>
        <source>Have another go.</source>
        <translation>Inténtalo otra vez.</translation>
    </message>
    <message>
        <source>Give up and see the answer</source>
        <translation>Rendirme y ver la respuesta</translation>
    </message>
</context>
<context>
    <name>parlour::QuestionSheet</name>
    <message>
        <source>Answer:</source>
        <translation>Respuesta:</translation>
    </message>
    <message numerus="yes">
        <source>Play %Ln game(s), and tally what comes up.</source>
        <translation>
            <numerusform>Juega %Ln partida y anota lo que sale.</numerusform>
            <numerusform>Juega %Ln partidas y anota lo que sale.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln trial(s), and tally what comes up.</source>
        <translation>
            <numerusform>Haz %Ln ensayo y anota lo que sale.</numerusform>
            <numerusform>Haz %Ln ensayos y anota lo que sale.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a mystery. Reveal it on the board, and then print the key again.</source>
        <translation>Es un misterio. Revélalo en la pizarra y vuelve a imprimir las soluciones.</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Respuesta: %1</translation>
    </message>
    <message>
        <source>There is no one right answer.</source>
        <translation>No hay una única respuesta correcta.</translation>
    </message>
    <message>
        <source>Look out for: %1</source>
        <translation>Errores típicos: %1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>The experiment</source>
        <translation>El experimento</translation>
    </message>
    <message>
        <source>Which result will come up most often?</source>
        <translation>¿Qué resultado saldrá más veces?</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versión %1</translation>
    </message>
</context>
<context>
    <name>parlour::RankingList</name>
    <message>
        <source>best</source>
        <translation>la mejor</translation>
    </message>
    <message>
        <source>Where each choice leads, on average</source>
        <translation>Adónde lleva cada elección, de media</translation>
    </message>
    <message>
        <source>%1 after each choice</source>
        <translation>%1 tras cada elección</translation>
    </message>
</context>
<context>
    <name>parlour::ReadChoicesBar</name>
    <message>
        <source>Western European</source>
        <translation>Europeo occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Centroeuropeo</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chino</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Sheet of %1</source>
        <translation>Hoja de %1</translation>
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
        <translation>Aquí aparecerán tus tiradas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln roll(s)</source>
        <translation>
            <numerusform>%Ln tirada</numerusform>
            <numerusform>%Ln tiradas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::RecentRounds</name>
    <message>
        <source>The last rounds: %1</source>
        <translation>Las últimas rondas: %1</translation>
    </message>
</context>
<context>
    <name>parlour::RestoreDialog</name>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar una copia</translation>
    </message>
    <message>
        <source>Backups (*.db)</source>
        <translation>Copias de seguridad (*.db)</translation>
    </message>
    <message>
        <source>There are no automatic backups. If you have saved one, choose Another file.</source>
        <translation>No hay copias automáticas. Si has guardado alguna, elige Otro archivo.</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Otro archivo…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diaria</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>Antes de actualizar</translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation>Antes de restaurar</translation>
    </message>
    <message>
        <source>When the file vanished</source>
        <translation>Al desaparecer el archivo</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Dañada</translation>
    </message>
    <message>
        <source>Cannot be used</source>
        <translation>No se puede usar</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>En buen estado</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Restore the latest backup</source>
        <translation>Restaurar la última copia</translation>
    </message>
</context>
<context>
    <name>parlour::ResultsPage</name>
    <message>
        <source>Pupil</source>
        <translation>Alumno</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Trabajo</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
    <message>
        <source>Choose which counts…</source>
        <translation>Elegir cuál cuenta…</translation>
    </message>
    <message>
        <source>Type in tallies…</source>
        <translation>Escribir recuentos…</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Entregado</translation>
    </message>
    <message>
        <source>The class’s tries: %L1</source>
        <translation>Intentos de la clase: %L1</translation>
    </message>
    <message>
        <source>%1 has handed in other work too. It counts only if you choose it.</source>
        <translation>%1 también ha entregado otro trabajo. Solo cuenta si lo eliges.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>pendiente</translation>
    </message>
    <message>
        <source>%1 · said %2</source>
        <translation>%1 · dijo %2</translation>
    </message>
</context>
<context>
    <name>parlour::RetryDialog</name>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Yes, that is the best choice.</source>
        <translation>Sí, es la mejor elección.</translation>
    </message>
    <message>
        <source>What would you do?</source>
        <translation>¿Qué harías?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>There is a better choice.</source>
        <translation>Hay una elección mejor.</translation>
    </message>
</context>
<context>
    <name>parlour::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>parlour::ReviewView</name>
    <message>
        <source>Whose game</source>
        <translation>De quién</translation>
    </message>
    <message>
        <source>Save the game report</source>
        <translation>Guardar el informe de la partida</translation>
    </message>
    <message>
        <source>game report</source>
        <translation>informe de la partida</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>¿Suerte o habilidad?</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar PDF…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Elección %1</translation>
    </message>
    <message>
        <source>%1 It cost %2.</source>
        <translation>%1 Costó %2.</translation>
    </message>
    <message>
        <source>Not one choice could have been better.</source>
        <translation>Ninguna elección pudo ser mejor.</translation>
    </message>
    <message>
        <source>Choices to try again</source>
        <translation>Elecciones para repetir</translation>
    </message>
    <message>
        <source>Move by move</source>
        <translation>Jugada a jugada</translation>
    </message>
    <message>
        <source>%1 Your choice cost %2.</source>
        <translation>%1 Tu elección costó %2.</translation>
    </message>
    <message>
        <source>%1 That gave up %2, but it was played to win.</source>
        <translation>%1 Eso cedió %2, pero se jugó para ganar.</translation>
    </message>
    <message>
        <source>In the game:</source>
        <translation>En la partida:</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No mistake cost more than a trifle.</source>
        <translation>Ningún error costó más que una pizca.</translation>
    </message>
    <message>
        <source>No choice hurt the chance of winning.</source>
        <translation>Ninguna elección redujo la probabilidad de ganar.</translation>
    </message>
    <message>
        <source>%1 That gave up %2, but the game was already decided.</source>
        <translation>%1 Eso cedió %2, pero la partida ya estaba decidida.</translation>
    </message>
</context>
<context>
    <name>parlour::RockPaperScissorsTab</name>
    <message>
        <source>Forget me</source>
        <translation>Olvídame</translation>
    </message>
    <message>
        <source>Recent rounds</source>
        <translation>Últimas rondas</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Type in &apos;rock&apos; &apos;paper&apos; or &apos;scissors&apos; to play.</source>
        <translation>Escribe «piedra», «papel» o «tijera» para jugar.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Piedra</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Tijera</translation>
    </message>
    <message>
        <source>The Learner has forgotten you. Your history is still there.</source>
        <translation>El Aprendiz te ha olvidado. Tu historial sigue ahí.</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>El ordenador</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Welcome to Rock Paper Scissors!</source>
        <translation>¡A jugar a Piedra, papel o tijera!</translation>
    </message>
    <message>
        <source>The Learner expected rock %1, paper %2, scissors %3.</source>
        <translation>El Aprendiz esperaba piedra %1, papel %2, tijera %3.</translation>
    </message>
    <message numerus="yes">
        <source>The Learner remembers %Ln round(s) of yours.</source>
        <translation>
            <numerusform>El Aprendiz recuerda %Ln ronda tuya.</numerusform>
            <numerusform>El Aprendiz recuerda %Ln rondas tuyas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose Rock, Paper or Scissors to play your first round.</source>
        <translation>Elige Piedra, Papel o Tijera para jugar tu primera ronda.</translation>
    </message>
    <message>
        <source>Challenge the Learner</source>
        <translation>Retar al Aprendiz</translation>
    </message>
    <message>
        <source>It learns your habits. Can you stay unpredictable?</source>
        <translation>Aprende tus costumbres. ¿Sabrás ser impredecible?</translation>
    </message>
    <message>
        <source>The Learner</source>
        <translation>El Aprendiz</translation>
    </message>
    <message>
        <source>Playing the Learner</source>
        <translation>Contra el Aprendiz</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
    </message>
</context>
<context>
    <name>parlour::Roster</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Gamer tag</source>
        <translation>Alias</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
</context>
<context>
    <name>parlour::RosterEdits</name>
    <message>
        <source>Move to a class</source>
        <translation>Mover a una clase</translation>
    </message>
    <message numerus="yes">
        <source>Choose a class for %Ln player(s), or type a new one.</source>
        <translation>
            <numerusform>Elige una clase para %Ln jugador, o escribe una nueva.</numerusform>
            <numerusform>Elige una clase para %Ln jugadores, o escribe una nueva.</numerusform>
        </translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Merge two players</source>
        <translation>Unir dos jugadores</translation>
    </message>
    <message>
        <source>They become one player, with the matches of both. This cannot be undone.</source>
        <translation>Pasan a ser un solo jugador, con las partidas de ambos. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Name to keep</source>
        <translation>Nombre que se conserva</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Remove a class</source>
        <translation>Quitar una clase</translation>
    </message>
    <message>
        <source>Erase their results too</source>
        <translation>Borrar también sus resultados</translation>
    </message>
    <message>
        <source>Erase the same from the automatic backups, for good</source>
        <translation>Borrar lo mismo de las copias automáticas, para siempre</translation>
    </message>
    <message>
        <source>Remove the class</source>
        <translation>Quitar la clase</translation>
    </message>
    <message>
        <source>Changing the players. Play is paused until this is done.</source>
        <translation>Cambiando los jugadores. El juego queda en pausa hasta terminar.</translation>
    </message>
    <message>
        <source>The class has gone, but these files may still hold its names. Delete any that you do not need.</source>
        <translation>La clase se ha quitado, pero estos archivos aún pueden contener sus nombres. Elimina los que no necesites.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln player(s)? Their names, tags, answers and marks are erased, and their unfinished matches are discarded. Finished matches stay, under “Deleted player”.</source>
        <translation>
            <numerusform>¿Eliminar %Ln jugador? Se borran su nombre, su alias, sus respuestas y sus notas, y se descartan sus partidas sin terminar. Las terminadas quedan como «Jugador eliminado».</numerusform>
            <numerusform>¿Eliminar %Ln jugadores? Se borran sus nombres, alias, respuestas y notas, y se descartan sus partidas sin terminar. Las terminadas quedan como «Jugador eliminado».</numerusform>
        </translation>
    </message>
    <message>
        <source>The names, answers and marks of everybody in %1 will be erased. Files that were handed out, handed in or saved elsewhere are not touched.</source>
        <translation>Se borrarán los nombres, las respuestas y las notas de todos los de %1. No se tocan los archivos repartidos, entregados o guardados en otro sitio.</translation>
    </message>
</context>
<context>
    <name>parlour::RowDialog</name>
    <message>
        <source>Real rows</source>
        <translation>Series reales</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>La tuya</translation>
    </message>
    <message>
        <source>Make up a row</source>
        <translation>Inventa una serie</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Can you pass for chance? Type a long row out of your head, with one letter for each outcome.</source>
        <translation>¿Puedes imitar al azar? Escribe de cabeza una serie larga, con una letra para cada resultado.</translation>
    </message>
    <message>
        <source>Your row</source>
        <translation>Tu serie</translation>
    </message>
    <message>
        <source>Your longest run will be set among those of real rows.</source>
        <translation>Tu racha más larga se comparará con las de series reales.</translation>
    </message>
    <message>
        <source>It looks made up: chance gives longer runs than people dare to.</source>
        <translation>Parece inventada: el azar da rachas más largas de lo que la gente se atreve a poner.</translation>
    </message>
    <message>
        <source>It looks made up: chance seldom gives so long a run.</source>
        <translation>Parece inventada: el azar rara vez da una racha tan larga.</translation>
    </message>
    <message>
        <source>By its longest run, it could be real.</source>
        <translation>Por su racha más larga, podría ser real.</translation>
    </message>
    <message>
        <source>Bar chart. %1</source>
        <translation>Gráfico de barras. %1</translation>
    </message>
    <message>
        <source>Your row of %L1 has a longest run of %L2. Of real rows, %3 have a longest run of %L2 or less, and %4 of %L2 or more.</source>
        <translation>Tu serie de %L1 tiene una racha máxima de %L2. De las series reales, el %3 tiene una racha máxima de %L2 o menos, y el %4 de %L2 o más.</translation>
    </message>
</context>
<context>
    <name>parlour::RunningScore</name>
    <message numerus="yes">
        <source>Your lead is %1 after %Ln round(s). Luck alone usually stays within ±%2.</source>
        <translation>
            <numerusform>Tu ventaja es %1 tras %Ln ronda. La suerte sola no suele pasar de ±%2.</numerusform>
            <numerusform>Tu ventaja es %1 tras %Ln rondas. La suerte sola no suele pasar de ±%2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your lead</source>
        <translation>Tu ventaja</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Luck, 95 in 100</source>
        <translation>Suerte, 95 de 100</translation>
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
        <translation>Hoja de puntos. %1</translation>
    </message>
    <message>
        <source>Bonus at %1</source>
        <translation>Bono con %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Top boxes reach it: +%1</source>
        <translation>Si llegas arriba: +%1</translation>
    </message>
    <message>
        <source>Five alike again</source>
        <translation>Otros cinco iguales</translation>
    </message>
    <message>
        <source>Each time: +%1</source>
        <translation>Cada vez: +%1</translation>
    </message>
</context>
<context>
    <name>parlour::Seating</name>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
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
        <translation>Victorias de 100</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Own mistakes</source>
        <translation>Errores propios</translation>
    </message>
    <message>
        <source>Rival’s mistakes</source>
        <translation>Errores ajenos</translation>
    </message>
    <message>
        <source>Played to win</source>
        <translation>Jugado a ganar</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Final</translation>
    </message>
</context>
<context>
    <name>parlour::SheetParts</name>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Conteo</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Veces</translation>
    </message>
</context>
<context>
    <name>parlour::Shelf</name>
    <message>
        <source>%1’s turn</source>
        <translation>Turno de %1</translation>
    </message>
    <message>
        <source>%1 has beaten %2 of %3</source>
        <translation>%1 ha ganado a %2 de %3</translation>
    </message>
    <message>
        <source>Pick a robot to beat</source>
        <translation>Reta a un robot</translation>
    </message>
</context>
<context>
    <name>parlour::SimulatorBar</name>
    <message>
        <source>+1 million</source>
        <translation>+1 millón</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>otro número</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simular</translation>
    </message>
</context>
<context>
    <name>parlour::SittingText</name>
    <message>
        <source>%L1 won, %L2 lost, %L3 tied</source>
        <translation>Ganadas %L1, perdidas %L2, empates %L3</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1, %2, expanded</source>
        <translation>%1, %2, desplegado</translation>
    </message>
    <message>
        <source>%1, %2, collapsed</source>
        <translation>%1, %2, plegado</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Mean: %L1</source>
        <translation>Media: %L1</translation>
    </message>
</context>
<context>
    <name>parlour::StatusLine</name>
    <message>
        <source>Players from class</source>
        <translation>Jugadores de la clase</translation>
    </message>
    <message>
        <source>Best so far: %1, %2</source>
        <translation>Récord: %1, %2</translation>
    </message>
</context>
<context>
    <name>parlour::StepEditor</name>
    <message>
        <source>Put each back</source>
        <translation>Devolver</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Use a</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>How many times</source>
        <translation>Cuántas veces</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Uno más</translation>
    </message>
    <message>
        <source>One fewer</source>
        <translation>Uno menos</translation>
    </message>
    <message>
        <source>Next colour</source>
        <translation>Otro color</translation>
    </message>
    <message>
        <source>Add an outcome</source>
        <translation>Añadir resultado</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Quitarlo</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>morado</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Partes</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Cuenta como</translation>
    </message>
    <message>
        <source>Depends on the step before</source>
        <translation>Depende del paso anterior</translation>
    </message>
    <message>
        <source>for example, Weather</source>
        <translation>por ejemplo, Tiempo</translation>
    </message>
    <message>
        <source>Name of the step</source>
        <translation>Nombre del paso</translation>
    </message>
    <message>
        <source>Type counts, or chances such as 1/4, 0.25 or 25%.</source>
        <translation>Escribe cantidades, o probabilidades como 1/4, 0,25 o 25 %.</translation>
    </message>
    <message>
        <source>Pack of 52 cards</source>
        <translation>Baraja de 52 cartas</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>tras %1</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
</context>
<context>
    <name>parlour::StrategiesPage</name>
    <message>
        <source>Hold at</source>
        <translation>Plantarse con</translation>
    </message>
    <message>
        <source>Mean points of a turn</source>
        <translation>Media de puntos por turno</translation>
    </message>
    <message>
        <source>Bar chart of the mean of a turn. Holding at 20 or 21 gives the most.</source>
        <translation>Gráfico de barras de la media de un turno. Plantarse con 20 o 21 da más.</translation>
    </message>
    <message>
        <source>Hold at %1</source>
        <translation>Plantarse con %1</translation>
    </message>
    <message>
        <source>Your strategy</source>
        <translation>Tu estrategia</translation>
    </message>
    <message>
        <source>against</source>
        <translation>contra</translation>
    </message>
    <message>
        <source>Simulate again</source>
        <translation>Simular otra vez</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Your chance in a race to %1, and %L2 simulated games:</source>
        <translation>Tu probabilidad en una carrera hasta %1, y %L2 partidas simuladas:</translation>
    </message>
    <message>
        <source>If you start: exact %1, simulated %2</source>
        <translation>Si empiezas tú: exacta %1, simulada %2</translation>
    </message>
    <message>
        <source>If you go second: exact %1, simulated %2</source>
        <translation>Si vas después: exacta %1, simulada %2</translation>
    </message>
    <message>
        <source>Your turns bank %L1 points on average.</source>
        <translation>Tus turnos guardan %L1 puntos de media.</translation>
    </message>
</context>
<context>
    <name>parlour::TagFinder</name>
    <message>
        <source>Players found</source>
        <translation>Jugadores encontrados</translation>
    </message>
    <message>
        <source>Type a number to find the players whose tag holds both their last name and that number, as Bloggs50 does.</source>
        <translation>Escribe un número para buscar a los jugadores cuyo alias contiene su apellido y ese número, como García50.</translation>
    </message>
    <message>
        <source>Number in tag</source>
        <translation>N.º en el alias</translation>
    </message>
    <message>
        <source>Find players</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Nobody’s tag holds both their last name and that number.</source>
        <translation>Nadie tiene un alias con su apellido y ese número.</translation>
    </message>
</context>
<context>
    <name>parlour::TallyField</name>
    <message>
        <source>A count for each bar, such as 4 7 5…</source>
        <translation>Un recuento por barra, como 4 7 5…</translation>
    </message>
    <message>
        <source>Tallies</source>
        <translation>Recuentos</translation>
    </message>
</context>
<context>
    <name>parlour::ThinkersView</name>
    <message>
        <source>Pupil</source>
        <translation>Alumno</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Cost of a choice</source>
        <translation>Coste por elección</translation>
    </message>
    <message>
        <source>Luck in a game</source>
        <translation>Suerte por partida</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Bar chart of what each pupil’s choices cost. The lowest is the best.</source>
        <translation>Gráfico de barras del coste de las elecciones de cada alumno. El más bajo es el mejor.</translation>
    </message>
    <message>
        <source>Nobody here has made a choice in a game without the coach’s help.</source>
        <translation>Nadie de aquí ha elegido en una partida sin ayuda del entrenador.</translation>
    </message>
    <message>
        <source>Best choices: %1. Best dice: %2. Games with the coach’s help are left out.</source>
        <translation>Mejores elecciones: %1. Mejores dados: %2. No cuentan las partidas con ayuda del entrenador.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Elecciones</translation>
    </message>
    <message>
        <source>Too few to tell: nobody has made ten choices without the coach’s help.</source>
        <translation>Son pocas para saberlo: nadie ha elegido diez veces sin ayuda del entrenador.</translation>
    </message>
</context>
<context>
    <name>parlour::TickingDialog</name>
    <message>
        <source>Their answer</source>
        <translation>Respuesta del alumno</translation>
    </message>
    <message>
        <source>Written answers</source>
        <translation>Respuestas escritas</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Mal</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>One good answer: %1</source>
        <translation>Una buena respuesta: %1</translation>
    </message>
    <message>
        <source>Every written answer has its mark.</source>
        <translation>Todas las respuestas escritas están corregidas.</translation>
    </message>
</context>
<context>
    <name>parlour::TrialCheck</name>
    <message>
        <source>Try it %L1 times</source>
        <translation>Probar %L1 veces</translation>
    </message>
    <message>
        <source>Your answer expects</source>
        <translation>Según tu respuesta</translation>
    </message>
    <message>
        <source>In the %L1 tries that fit what is given</source>
        <translation>En los %L1 intentos que cumplen la condición</translation>
    </message>
    <message>
        <source>In %L1 tries</source>
        <translation>En %L1 intentos</translation>
    </message>
</context>
<context>
    <name>parlour::TrialsPage</name>
    <message>
        <source>Change my prediction</source>
        <translation>Cambiar mi predicción</translation>
    </message>
    <message>
        <source>Play them all</source>
        <translation>Jugarlos todos</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Siguiente pregunta</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 de %3</translation>
    </message>
    <message>
        <source>You predicted “%1”.</source>
        <translation>Has predicho «%1».</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Jugando…</translation>
    </message>
</context>
<context>
    <name>parlour::TurnTab</name>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Deshecho.</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>Retar a %1</translation>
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
        <translation>Avisa antes de una elección que sale cara</translation>
    </message>
    <message>
        <source>Tutor for %1</source>
        <translation>Tutor de %1</translation>
    </message>
</context>
<context>
    <name>parlour::UnitDialog</name>
    <message>
        <source>Ready lessons</source>
        <translation>Lecciones listas</translation>
    </message>
    <message>
        <source>Pupils work on their own computers</source>
        <translation>Los alumnos trabajan en sus ordenadores</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>Change it first…</source>
        <translation>Cambiarla antes…</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>For that, one file is written to a folder that they can reach. It holds the pupils’ names.</source>
        <translation>Para ello se escribe un archivo en una carpeta a su alcance. Contiene los nombres de los alumnos.</translation>
    </message>
    <message>
        <source>Hand out…</source>
        <translation>Repartir…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trial(s) each</source>
        <translation>
            <numerusform>%Ln ensayo cada uno</numerusform>
            <numerusform>%Ln ensayos cada uno</numerusform>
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
        <translation>Gráfico de líneas. %1 pasó de %2 a %3. Su mínimo fue %4 y su máximo %5.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>How the game has swung</source>
        <translation>Cómo ha ido la partida</translation>
    </message>
    <message>
        <source>Turns since half-way</source>
        <translation>Turnos desde la mitad</translation>
    </message>
</context>
<context>
    <name>parlour::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>Mostrar &amp;probabilidades</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>&amp;Animación</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>System language</source>
        <translation>Idioma del sistema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>The language changes when Parlour next starts.</source>
        <translation>El idioma cambiará la próxima vez que abras Parlour.</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Sonido</translation>
    </message>
    <message>
        <source>The sound is on.</source>
        <translation>El sonido está activado.</translation>
    </message>
    <message>
        <source>The sound is off.</source>
        <translation>El sonido está desactivado.</translation>
    </message>
</context>
<context>
    <name>parlour::WhoIsPlaying</name>
    <message>
        <source>Faces…</source>
        <translation>Caras…</translation>
    </message>
    <message>
        <source>Who’s playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Escribe un nombre</translation>
    </message>
    <message>
        <source>Join in</source>
        <translation>Unirse</translation>
    </message>
</context>
<context>
    <name>parlour::WorkForms</name>
    <message>
        <source>Type in tallies</source>
        <translation>Escribir recuentos</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Type each result with its count, as in 7:12 8:9.</source>
        <translation>Escribe cada resultado con su recuento, como 7:12 8:9.</translation>
    </message>
    <message>
        <source>Type a count for each of these, in order: %1</source>
        <translation>Escribe un recuento para cada uno, por orden: %1</translation>
    </message>
    <message>
        <source>Tallies</source>
        <translation>Recuentos</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Predicción</translation>
    </message>
    <message>
        <source>Which hand-in counts?</source>
        <translation>¿Qué entrega cuenta?</translation>
    </message>
    <message>
        <source>These do not continue one another. Somebody may have pressed the wrong name, or started again on another computer. Only the one that you choose counts, here and in the history.</source>
        <translation>Estas entregas no se continúan entre sí. Puede que alguien haya pulsado el nombre equivocado o haya empezado de nuevo en otro ordenador. Solo cuenta la que elijas, aquí y en el historial.</translation>
    </message>
    <message>
        <source>Count this one</source>
        <translation>Contar esta</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trial(s)</source>
        <translation>
            <numerusform>%Ln ensayo</numerusform>
            <numerusform>%Ln ensayos</numerusform>
        </translation>
    </message>
    <message>
        <source>said %1</source>
        <translation>dijo %1</translation>
    </message>
    <message>
        <source>Hand-in %1</source>
        <translation>Entrega %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln respuesta</numerusform>
            <numerusform>%Ln respuestas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::Worksheet</name>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Which result will come up most often, and why?</source>
        <translation>¿Qué resultado saldrá más veces, y por qué?</translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln trial(s), and tally what comes up.</source>
        <translation>
            <numerusform>Haz %Ln ensayo y anota lo que sale.</numerusform>
            <numerusform>Haz %Ln ensayos y anota lo que sale.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a scale, and draw a bar for each result.</source>
        <translation>Elige una escala y dibuja una barra por resultado.</translation>
    </message>
    <message>
        <source>Answer the question. What surprised you?</source>
        <translation>Responde a la pregunta. ¿Qué te ha sorprendido?</translation>
    </message>
    <message>
        <source>%1 of %2 have handed in</source>
        <translation>Han entregado %1 de %2</translation>
    </message>
</context>
</TS>
