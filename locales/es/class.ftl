class-name = Clase { $code }
class-and-number = Clase { $code } · Número { $number }
class-back = Volver a la clase
class-now = Actividad: { $activity }
field-activity = Actividad
activity-game = Jugar contra la máquina
activity-game-note = al juego de abajo
activity-pairs = Jugar por parejas
activity-pairs-note = el sitio forma las parejas
activity-lessons = Lecciones
activity-lessons-note = las fáciles, si abajo eliges una sola fila
activity-challenge = Reto
activity-challenge-note = la versión fácil, si abajo eliges una sola fila

class-join-heading = Entrar en una clase
class-join-lead = Escribe el código que te muestra tu profe.
class-find = Buscar la clase
class-type-again = Volver a escribir el código
class-enter-lead = ¿Cuál es tu número de lista? Si no lo sabes, pregúntale a tu profe.
field-seat = Tu número
class-enter = Entrar en la clase
class-you-are = Eres el número { $number }.
class-start = Empezar
class-your-game = Termina tu partida contra la máquina
class-your-match = Termina tu partida contra tu rival
class-cancelled = Se canceló tu partida por parejas. Nadie perdió.
class-something-new = Tu profe puso una actividad nueva.
class-not-you = ¿No eres tú?
class-leave-note = Devuelve este número y después escribe el tuyo. Los resultados se quedan con el número que devuelves.
class-leave = Devolver este número
class-waiting = Esperando a tu rival.
class-waiting-how = Jugarás con la próxima persona que pulse «Empezar».
class-play-computer = Jugar contra la máquina
class-partner = Juegas con el número { $number }.

teach-class-lead = Crea una clase y muestra su código. Tus estudiantes entran con su número de lista, y tú ves sus resultados. No hay cuentas ni nombres.
teach-your-classes = Tus clases
teach-make-class = Crear una clase
teach-class-or-link = Una clase tiene un código corto y te muestra los resultados de cada estudiante. Un enlace solo abre el juego.
teach-class-instead = Para ver los resultados de tus estudiantes, crea una clase con este juego
teach-materials = Lecciones y material para imprimir
class-is-open = Tu clase está lista. Muestra el código para que entren tus estudiantes.
class-is-closed = Tu clase está cerrada y no puede entrar nadie más. Quienes ya entraron pueden continuar.
class-projector = Mostrar el código
class-projector-heading = Entra en la clase
class-projector-how = Escanea el código QR o ve a esta dirección:
class-change = Cambiar la actividad
class-change-submit = Guardar la actividad
class-changed = La actividad se guardó. Tus estudiantes la verán cuando vuelvan a pulsar «Empezar» en la página de la clase. Las partidas ya empezadas continúan.
class-round = Ronda { $round }. Las parejas se forman a medida que tus estudiantes pulsan «Empezar». Quien se quede sin pareja puede jugar contra la máquina.
class-new-round = Empezar otra ronda
class-new-round-done = Empezó otra ronda. Las parejas se formarán de nuevo cuando tus estudiantes vuelvan a pulsar «Empezar» en la página de la clase.
roster-heading = Resultados
roster-number = Número
roster-lessons = Lecciones
roster-free = (libre)
roster-empty = Aún no ha entrado nadie.
roster-counts = Aquí cuenta todo lo que ha hecho cada número desde que entró en la clase, incluso fuera de la actividad.
roster-live = Ver en vivo
roster-download = Descargar en CSV
roster-updates = Esta página se actualiza cuando cambian los resultados.
roster-stop = Dejar de mirar
class-numbers = Liberar números o cerrar la clase
class-free-note = Libera un número para que su estudiante pueda volver a usarlo en otro dispositivo. Sus resultados se conservan y, si tiene una partida por parejas sin terminar, se cancela. Si tus estudiantes cambian de dispositivo de una sesión a otra, libera todos los números.
class-free = Liberar este número
class-clear = Liberar y borrar resultados
class-free-all = Liberar todos los números
class-freed = Listo. Tus estudiantes pueden volver a elegir un número libre, y sus resultados se conservan.
class-cleared = Ese número quedó libre y sus resultados se borraron.
class-close = No dejar entrar a nadie más
class-open = Volver a abrir la clase
class-delete = Borrar la clase
class-delete-note = Esto borra la clase y todos sus resultados. No se puede deshacer.
class-delete-confirm = Sí, borrar esta clase
class-deleted = La clase se borró.
class-materials = Material para imprimir de este juego

class-bad-code = Eso no es un código de clase. Un código tiene 5 caracteres. Míralo otra vez y revísalos uno por uno.
class-missing-heading = No se encontró la clase
class-missing = No hay ninguna clase con este código. Revisa cada letra o pregúntale a tu profe. Una clase se borra cuando lleva { $days ->
    [one] { $days } día
   *[other] { $days } días
} sin usarse.
class-guesses = Llegaron demasiados códigos equivocados desde tu red. Vuelve a intentarlo en { $seconds ->
    [one] { $seconds } segundo.
   *[other] { $seconds } segundos.
}
class-taken = El número { $number } ya está ocupado.
class-taken-next = Comprueba que sea tu número. Si lo es, pídele a tu profe que lo libere y vuelve a intentarlo.
class-unused = Nadie ha usado el número { $number }.
class-has-number = Ya tienes un número. Para cambiarlo, abre «¿No eres tú?» y devuélvelo.
class-closed = Esta clase está cerrada y no puede entrar nadie más. Pídele a tu profe que la abra.
class-not-a-pupil = Tu número quedó libre. Vuelve a escribirlo para continuar.
class-teacher-only-heading = Solo para el docente
class-teacher-only = Solo el docente de esta clase puede hacer eso. Si eres tú, usa el navegador en el que creaste la clase, o elige allí «Continuar en otro dispositivo».
class-too-many-heading = Demasiadas clases
class-too-many = Ya estás en { $most } clases y no puedes tener más. Primero borra una o sal de alguna.
class-no-room = Ahora mismo no caben más clases en este sitio. Inténtalo más tarde, o crea solo un enlace.
