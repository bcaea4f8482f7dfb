practice-today = La práctica de hoy
practice-more = Más práctica
practice-choosing = Eligiendo tus ejercicios…
practice-start = { $done ->
    [0] Empezar
   *[other] Continuar
}
practice-done = Llevas { $done } de { $count }
practice-figure = { $figure ->
    [streak] Días seguidos
    [due] Para mañana
   *[rating] Elo de problemas
}
practice-not-stored = No se ha podido guardar ese ejercicio. { $cause }

change-title = ¿Vas mejorando?
change-verdict = { $verdict ->
    [shrinking] Va a menos
    [growing] Va a más
    [steady] Sin cambio claro
   *[too_early] Aún es pronto
}
change-none = { $count ->
    [0] Trae tus partidas, y los ejercicios saldrán de tus propios errores. Aquí podrás seguir cada punto débil.
   *[other] Todavía no destaca ningún punto débil. Cuando lo haga, podrás seguirlo aquí.
}

endings-title = Finales básicos
endings-about = Juega cada uno hasta el final contra el ordenador.
endings-solved = Hecho

solving-back = Volver a la práctica
solving-type = Escribe una jugada
solving-move = Mover
solving-hint = { $count ->
    [0] Pista
   *[other] Otra pista
}
solving-reveal = Ver la solución
solving-next = Siguiente
solving-open-game = Abrir la partida
solving-finished = { $count ->
    [0] Por ahora no hay nada más aquí.
    [one] Has hecho { $count } ejercicio.
   *[other] Has hecho { $count } ejercicios.
}

puzzle-count = { $count ->
    [one] { $count } problema
   *[other] { $count } problemas
}
puzzles-title = Tus propios problemas
puzzles-about = Importa el CSV de problemas de lichess, o posiciones con sus soluciones en EPD o PGN.
puzzles-choose = Elegir un archivo
puzzles-rating = Leyendo y valorando los problemas…
puzzles-added = Has añadido { puzzle-count } de { $name }.
puzzles-cut = El resto del archivo no se ha leído.
puzzles-refused = { $count ->
    [one] No se ha podido leer uno. { $cause }
   *[other] No se han podido leer { $count }. Este es el primero: { $cause }
}
puzzles-none = { $name } no tiene ningún problema que se pueda leer. { $cause }

worksheet-offer = Una ficha para imprimir
worksheet-about = Lleva seis diagramas por página, y las soluciones razonadas en una página aparte.
worksheet-make = Crear una ficha
worksheet-making = Calculando las soluciones…
worksheet-deck = Ejercicios
worksheet-own = De tus propias partidas
worksheet-puzzles = Problemas variados
worksheet-size = Cuántos
worksheet-up-to = Hasta { $count }
worksheet-print = Imprimir
worksheet-name = Nombre
worksheet-answers = Soluciones: { $title }
