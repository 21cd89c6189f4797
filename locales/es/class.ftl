class-name = Clase { $code }
class-and-number = Clase { $code } · Número { $number }
class-back = Volver a la clase
class-banner-name = Tu clase
class-now = Actividad: { $activity }
field-activity = Actividad
activity-game = Jugar contra la máquina
activity-game-note = al juego de abajo
activity-pairs = Jugar por parejas
activity-pairs-note = el sitio forma las parejas
activity-lessons = Lecciones
activity-lessons-note = las que elijas abajo
activity-challenge = Reto
activity-challenge-note = la versión fácil, si abajo eliges una sola fila
activity-together = Jugar en el proyector
activity-together-note = la clase vota; para ser tú su rival, elige abajo «Otra persona»
field-lesson = Lecciones que asignar
lessons-by-rows = El recorrido adecuado para las filas de abajo
lessons-whole-track = Recorrido completo: { $track }
track-several-rows = Varias filas
track-one-row = Una fila, para los más pequeños
class-sticks = { $sticks ->
    [one] { $sticks } palillo
   *[other] { $sticks } palillos
}
class-round-name = Ronda { $round }

waiting-updates = Esta página se actualiza sola.
waiting-pause = Detener las actualizaciones.
waiting-resume = Reanudar las actualizaciones.

class-join-heading = Entrar en una clase
class-join-lead = Escribe el código que te muestra tu profe.
class-find = Buscar la clase
class-type-again = Volver a escribir el código
class-enter-lead = ¿Cuál es tu número de lista? Si no lo sabes, pregúntale a tu profe.
field-seat = Tu número
class-enter = Entrar en la clase
class-you-are = Eres el número { $number }.
class-start = Empezar
class-start-new = Empezar la actividad nueva
class-your-game = Termina tu partida contra la máquina
class-your-match = Termina tu partida contra tu rival
class-cancelled = Se canceló tu partida por parejas. Nadie perdió.
class-something-new = Tu profe puso una actividad nueva.
class-not-you = ¿No eres tú?
class-leave-note = ¿Estuvo aquí otra persona, o ya terminaste? El trabajo se queda con el número { $number }. Después podrás escribir tu propio número.
class-leave = Devolver este número
class-correct-note = Solo si fuiste tú quien escribió el { $number } por error: escribe tu número correcto. Si nadie había usado antes el { $number }, todo su trabajo pasa a tu número.
class-returned = Devolviste tu número. Tu trabajo se queda guardado con él.
class-correct = Cambiar mi número
class-freed-banner = El número { $number } quedó libre. Vuelve a escribirlo para continuar.
class-confirm = ¿Eres el número { $number }?
class-confirm-why = El número { $number } de la clase { $code } fue el último en usar este navegador.
class-confirm-yes = Sí, soy el número { $number }
class-confirm-no = No, soy otra persona
class-waiting = Esperando a tu rival.
class-waiting-how = Jugarás con otra persona que pulse «Empezar». Quédate en esta página.
class-play-computer = Jugar contra la máquina
class-partner = Juegas con el número { $number }.
class-next-game = Siguiente partida
class-partner-gone-note = ¿Se fue tu rival? Puedes jugar con otra persona, y no perderás esta partida.
class-another-partner = Buscar otro rival
class-watching = El jugador 1 es el número { $first }, y el jugador 2 es el número { $second }.

teach-class-lead = Crea una clase y muestra su código. Tus estudiantes entran con su número de lista, y tú ves quién necesita ayuda. No hay cuentas ni nombres.
teach-your-classes = Tus clases
teach-choose-plan = Elige un plan de clase ya preparado
teach-choose-yourself = Elige tu propia actividad, o crea solo un enlace
field-name = Nombre de la clase
field-name-help = Puedes dejarlo vacío. Tus estudiantes no lo ven.
class-unnamed = Tu clase n.º { $place }
teach-make-class = Crear una clase
teach-class-or-link = Una clase tiene un código corto y te muestra los resultados de cada estudiante. Un enlace solo abre el juego.
teach-class-instead = Para ver los resultados de tus estudiantes, crea una clase con este juego
teach-materials = Planes de clase y material para imprimir
class-is-open = Tu clase está lista. Muestra el código para que entren tus estudiantes.
class-is-closed = Tu clase está cerrada y no puede entrar nadie más. Quienes ya entraron pueden continuar.
class-projector = Mostrar el código
class-projector-heading = Entra en la clase
class-projector-how = Escanea el código QR o ve a esta dirección:
class-change = Cambiar la actividad
class-change-submit = Guardar la actividad
class-changed = La actividad se guardó. Tus estudiantes la verán cuando vuelvan a pulsar «Empezar» en la página de la clase.
class-round = Ronda { $round }. Las parejas se forman a medida que tus estudiantes pulsan «Empezar». Quien se quede sin pareja puede jugar contra la máquina.
class-new-round = Empezar otra ronda
class-new-round-done = Empezó otra ronda. Las parejas se formarán de nuevo cuando tus estudiantes vuelvan a pulsar «Empezar» en la página de la clase.
class-numbers = Liberar números o cerrar la clase
class-free-note = Un número se libera solo tras dos horas sin usarse. Libéralo antes si su estudiante cambió de equipo. Su trabajo se conserva y, si tiene una partida por parejas sin terminar, se cancela. Al liberar un solo número, también se desconectan los dispositivos personales de su estudiante.
class-free = Liberar este número
class-clear = Liberar y borrar resultados…
class-free-all = Liberar todos los números
class-freed = Listo. Tus estudiantes pueden volver a elegir un número libre, y sus resultados se conservan.
class-cleared = Ese número quedó libre y sus resultados se borraron.
class-close = No dejar entrar a nadie más
class-open = Volver a abrir la clase
class-name-and-code = Cambiar el nombre o el código de la clase
class-rename = Guardar el nombre
class-renamed = El nombre se guardó.
class-new-code-note = ¿El código llegó a quien no debía, o forma alguna palabra? Con un código nuevo, nadie puede entrar con el anterior. Tus estudiantes y sus resultados se conservan.
class-new-code = Pedir un código nuevo
class-recoded = La clase tiene un código nuevo.
class-delete = Borrar la clase
class-delete-note = Esto borra la clase y todos sus resultados. No se puede deshacer.
class-delete-confirm = Sí, borrar esta clase
class-deleted = La clase se borró.
class-materials = Material para imprimir de este juego

key-lead = Solo este navegador puede gestionar la clase. Crea una clave, imprímela y guárdala para poder abrir la clase desde cualquier lugar.
key-make = Crear una clave de docente
key-heading = Clave de docente y otros docentes
key-replace-note = ¿Perdiste la clave, o la vio algún estudiante? Una clave nueva anula la anterior.
key-replace = Crear una clave nueva
key-others = { $count ->
    [one] Hay { $count } docente o navegador más que puede gestionar esta clase. Si le quitas el acceso, también se anula la clave.
   *[other] Hay { $count } docentes o navegadores más que pueden gestionar esta clase. Si les quitas el acceso, también se anula la clave.
}
key-remove = Quitar el acceso a los demás
key-removed = Ahora solo tú puedes gestionar esta clase. La clave se anuló.
key-title = Clave de docente de la clase { $code }
key-keep = Imprime esta página o copia el enlace ahora, porque la clave se muestra una sola vez. No dejes que la vean tus estudiantes.
key-how = Para abrir la clase en cualquier navegador, escanea el código QR o abre el enlace. También puedes elegir allí «Continuar en otro dispositivo» y escribir la clave. Sirve mientras exista la clase, y también para otro docente.
key-here = Con esta clave, este navegador podrá gestionar la clase { $code } y ver sus resultados.
key-here-warning = Si otras personas usan este equipo, desconecta el navegador al terminar. Elige «Continuar en otro dispositivo» y después «Desconectar este navegador».

class-bad-code = Eso no es un código de clase. Un código tiene 5 caracteres. Míralo otra vez y revísalos uno por uno.
class-missing-heading = No se encontró la clase
class-missing = No hay ninguna clase con este código. Revisa cada letra y cada cifra o pregúntale a tu profe. Una clase se borra cuando lleva { $days ->
    [one] { $days } día
   *[other] { $days } días
} sin usarse.
class-was-deleted = Ya no hay ninguna clase con este código, porque se borró. Pregúntale a tu profe qué hacer ahora.
class-guesses = Llegaron demasiados códigos equivocados desde tu red. Vuelve a intentarlo en { $seconds ->
    [one] { $seconds } segundo.
   *[other] { $seconds } segundos.
}
class-taken = El número { $number } ya está ocupado.
class-taken-next = Comprueba que sea tu número. Si lo es, pídele a tu profe que lo libere y vuelve a intentarlo.
class-unused = Nadie ha usado el número { $number }.
class-has-number = Ya tienes un número. Para cambiarlo, abre «¿No eres tú?».
class-closed = Esta clase está cerrada y no puede entrar nadie más. Pídele a tu profe que la abra.
class-not-a-pupil = Tu número quedó libre. Vuelve a escribirlo para continuar.
class-freed-form = El número { $number } quedó libre, así que no se cambió nada. Vuelve a escribirlo y podrás continuar donde estabas.
class-teacher-only-heading = Solo para el docente
class-teacher-only = Solo el docente de esta clase puede hacer eso. Si eres tú, usa el navegador en el que creaste la clase, o tu clave de docente. Si este navegador está usando el número de un estudiante, devuélvelo primero.
class-too-many-heading = Demasiadas clases
class-too-many = Ya tienes { $most } clases a tu cargo y no puedes tener más. Primero borra una.
class-no-room = Ahora mismo no caben más clases en este sitio. Inténtalo más tarde, o crea solo un enlace.
