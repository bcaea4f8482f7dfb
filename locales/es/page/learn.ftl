learn-tabs = Mostrar
learn-tab = { $tab ->
    [practice] Práctica
    [games] Partidas
   *[insights] Diagnóstico
}
learn-failed = No se ha podido hacer. { $cause }
learn-restored = Tus partidas revisadas y tu práctica vuelven a estar en Aprender.

welcome-question = ¿En qué fallas una y otra vez?
welcome-step = { $step ->
    [bring] Trae tus partidas.
    [see] Mira qué te cuesta más puntos.
   *[practise] Practica justo eso.
}
welcome-step-text = { $step ->
    [bring] El entrenador las revisa en este dispositivo, empezando por las más recientes.
    [see] Cuenta las causas de tus errores, y te compara con jugadores de tu Elo.
   *[practise] Tus propios errores se convierten en unos pocos ejercicios al día, y las siguientes partidas muestran si ayudan.
}
welcome-bring = Trae tus partidas
welcome-no-games = ¿Aún no tienes partidas? También cuentan las que termines contra Kibitzer.
welcome-puzzles = Empezar con problemas

site = { $site ->
    [chesscom] chess.com
   *[lichess] lichess.org
}
import-learn = Aprender de estas partidas
bring-site = Dónde juegas
bring-name = Tu nombre de usuario
bring-size = Partidas más recientes
bring-fetch = Traer mis partidas
bring-new = Traer las nuevas
bring-file = Elegir un archivo PGN
bring-drop = O suelta uno en esta página.
bring-private = No se descarga nada hasta que lo pidas, y solo se envía tu nombre de usuario. Los resultados se quedan en este navegador.
bring-fetching = Trayendo las partidas de { $name } desde { site }…
bring-waiting = { site } ha pedido una pausa. La descarga continuará sola.
bring-seconds = { $count } s
bring-stop = Detener
bring-stopped = La descarga se ha detenido.
bring-kept = { $count ->
    [one] Se conserva la partida que había llegado.
   *[other] Se conservan las { $count } partidas que habían llegado.
}
bring-added = { $count ->
    [0] No hay partidas nuevas de { $name }.
    [one] Se ha añadido { $count } partida de { $name }.
   *[other] Se han añadido { $count } partidas de { $name }.
}
bring-old = { $count ->
    [one] Otra ya estaba aquí.
   *[other] Otras { $count } ya estaban aquí.
}
bring-others = { $count ->
    [one] Una partida era entre otras personas.
   *[other] { $count } partidas eran entre otras personas.
}
bring-refused = { $count ->
    [one] Se ha omitido una partida. { $cause }
   *[other] Se han omitido { $count } partidas. Este es el motivo de la primera: { $cause }
}
bring-cut = De un archivo solo se toman las { $count } más recientes.
bring-none = Ese archivo no tiene ninguna partida con el nombre de un jugador. { $cause }
bring-whose = ¿Cuál de estos jugadores eres tú?

source-name = { $kind ->
    [lichess] { $name } en lichess.org
    [chesscom] { $name } en chess.com
    [file] { $name }, de archivos
    [levels] Contra Kibitzer
   *[puzzles] { $name }
}
source-size = { game-count } · última actualización: { $date }
source-remove = Quitar
source-keep = Conservar
source-question = { $count ->
    [one] ¿Quitar esta partida, con su revisión y sus ejercicios?
   *[other] ¿Quitar estas { $count } partidas, con sus revisiones y sus ejercicios?
}
sources-title = Tus partidas
sources-none = Todavía no hay ninguna.
sources-levels = Las partidas que termines contra Kibitzer se añaden solas. La copia de seguridad de la Biblioteca incluye todo esto, y tu práctica.
sources-more = Traer más

reviewing-games = { $state ->
    [paused] En pausa. Partidas revisadas: { $done } de { $count }
   *[running] Revisando tus partidas: { $done } de { $count }
}
reviewing-exercises = { $state ->
    [paused] En pausa. Partidas con sus ejercicios: { $done } de { $count }
   *[running] Creando ejercicios con tus partidas: { $done } de { $count }
}
reviewing-button = { $state ->
    [paused] Continuar
   *[running] Pausar
}
reviewing-failed = Algunas partidas siguen esperando su revisión. { $cause }
reviewing-no-storage = El almacenamiento del navegador está lleno o bloqueado, así que no se pueden guardar tus partidas ni tu práctica. { $cause }

insights-soon = El entrenador está leyendo tus partidas más recientes. Los primeros resultados llegarán en unos segundos.
insights-counting = Haciendo balance de tus partidas…
insights-bring-more = Traer más partidas
insights-source = Partidas
insights-all-games = Todas
insights-weaknesses = Lo que más puntos te cuesta
insights-strengths = Lo que haces bien
insights-costs = Adónde se van los puntos
weakness-cost = { $points ->
    [one] { $points } punto perdido
   *[other] { $points } puntos perdidos
}
weakness-practise = Practicar
weakness-practise-named = Practicar: { $name }
chart-in-words = En palabras
example-better = Mejor: { $move }
example-gone = Esa partida ya no está aquí.
diagram = Diagrama: { $pieces }
