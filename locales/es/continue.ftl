continue-heading = Continuar en otro dispositivo
continue-lead = Pide un código aquí y úsalo en tu otro dispositivo o navegador. Tu partida, tu marcador, tus lecciones y tus duelos estarán en los dos. El otro también recibirá las clases que tienes aquí ahora.
continue-warning = Quien use el código pasará a ser el mismo jugador que tú, así que no se lo des a nadie.
continue-warning-teacher = Esa persona también podrá gestionar tus clases y ver los resultados.
continue-lead-number = Pide un código aquí y úsalo en tu propio teléfono o equipo. Tendrás tu número y tu trabajo en los dos dispositivos.
continue-warning-number = Quien use el código podrá trabajar como el número { $number }, así que no se lo des a nadie.
continue-offer = Pedir un código
continue-offer-again = Anular el código y pedir otro
continue-code-heading = Tu código
continue-code-how = En el otro dispositivo, escanea el código QR o abre el enlace. También puedes elegir allí «Continuar en otro dispositivo» y escribir el código. Sirve una sola vez y caduca a las { $hours } horas.
continue-type-heading = ¿Tienes un código o una clave de docente?
field-code = Código
continue-type = Usar el código

continue-here-heading = Continuar en este dispositivo
continue-here = Este navegador y el que pidió el código pasarán a ser el mismo jugador. Se juntarán los marcadores, las lecciones, los duelos y las clases de los dos. En el tablero quedará la partida del otro navegador, y podrás volver a la de este.
continue-here-warning = Sigue solo si creaste tú el código. Si eres docente, este navegador podrá dirigir las clases que el otro tiene ahora.
continue-here-number = En este navegador serás el número { $number } de tu clase. Lo que hayas jugado aquí antes volverá a aparecer cuando devuelvas el número.
continue-here-number-warning = Continúa únicamente si este dispositivo es tuyo. Se quedará con el número y no te preguntará quién eres.
continue-adopt = Continuar aquí
continue-done = Ahora eres el mismo jugador en los dos navegadores.
continue-done-number = Ahora también eres el número { $number } en este navegador.
continue-same-player = En este navegador ya eres ese jugador. Usa el código en tu otro dispositivo.

continue-browsers = { $count ->
    [one] Solo este navegador puede jugar como si fueras tú.
   *[other] Hay { $count } navegadores, contando este, que pueden jugar como si fueras tú.
}
continue-sign-out = Desconectar los otros navegadores
continue-signed-out = Se desconectaron los otros navegadores. Si había un código sin usar, se anuló.
continue-signed-out-teacher = También se anuló cualquier clave de docente creada en ellos. Quien ya usó una clave sigue siendo docente: puedes quitarle el acceso en la página de la clase.
continue-leave-heading = ¿Otras personas usan este equipo?
continue-leave-note = Desconecta este navegador para que la próxima persona empiece de cero. No se borra nada. Pero solo podrás recuperar tu progreso desde otro dispositivo o con un código, así que pide el código antes.
continue-leave-pupil = Desconecta este navegador para que la próxima persona no trabaje con tu número. Así devuelves el número, y tu trabajo se queda guardado con él.
continue-leave-teacher = Tienes una clase a tu cargo. Para volver a abrirla necesitarás su clave de docente, u otro dispositivo donde ya la tengas.
continue-leave = Desconectar este navegador
continue-left = Desconectaste este navegador. No se borró nada.
continue-leaving = Desconectando. Espera unos segundos, para que «Atrás» no pueda mostrar tus páginas.
lost-right-name = Aviso
lost-player = Este navegador se desconectó desde otro, así que empieza de cero.
lost-class = Este navegador ya no puede dirigir la clase { $code }. La clave de docente la abre de nuevo.

continue-from-lessons = Puedes <continue>continuar en otro dispositivo</continue>.
continue-from-match = ¿Te uniste a este duelo desde otra aplicación u otro navegador? <continue>Continúa aquí con un código</continue>.
continue-from-class = ¿Eres el docente, o tienes un código de otro dispositivo? <continue>Continúa aquí con un código o una clave</continue>.

continue-unknown = Ese código no funciona. Revisa cada letra y cada cifra. Un código dura { $hours } horas, y al pedir uno nuevo se anula el anterior. Puedes pedir otro en tu otro dispositivo. Una clave de docente sirve hasta que se crea una nueva.
continue-used = Ese código ya se usó. Pide uno nuevo en tu otro dispositivo.
continue-masked = Esta dirección no es tu clave de docente. Solo funciona por un tiempo, en el navegador que la abrió primero. Usa la clave o el enlace que imprimiste o copiaste. Si vuelve a salir este mensaje, permite las cookies de este sitio.
continue-same-match = Este navegador y el otro son rivales en un duelo, así que no pueden ser un solo jugador. No se cambió nada.
continue-same-class = Este navegador tiene otro número en la misma clase, así que no se cambió nada. Abre «¿No eres tú?» en la página de la clase y devuelve ese número. Después vuelve a usar el código.
