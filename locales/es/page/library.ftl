library-empty = { $section ->
    [deleted] No hay nada eliminado. Una partida que elimines espera aquí hasta que la borres del todo.
   *[listed] Aquí no hay partidas. Cada una que juegues o importes se guarda aquí.
}
library-deleted-tab = { $count ->
    [0] Eliminadas
   *[other] Eliminadas ({ $count })
}
library-selected = { $count ->
    [one] { $count } seleccionada
   *[other] { $count } seleccionadas
}
library-opening = Abriendo…
library-no-match = Ninguna partida coincide.
library-unreadable = No se ha podido leer la biblioteca, así que pueden faltar partidas. { $cause }
row-select = Seleccionar { $name }
row-delete = Eliminar
row-restore = Recuperar
row-delete-named = Eliminar { $name }
row-restore-named = Recuperar { $name }
row-deleted = Has eliminado { $title }.
row-restored = Has recuperado { $title }.
row-damaged = Partida dañada
row-unreadable = No se puede leer.
row-analysis = Análisis
row-annotated = Comentada
row-untitled = Partida sin título
row-open = En el tablero

library-not-deleted = La biblioteca no ha podido eliminar esa partida. { $cause }
library-not-restored = La biblioteca no ha podido recuperar esa partida. { $cause }
library-deleting = Eliminando { game-count }…
library-deleted = Has eliminado { game-count }.
library-restoring = Recuperando { game-count }…
library-restored = Has recuperado { game-count }.
library-erase-question = ¿Borrar { game-count } para siempre? No se puede deshacer.
library-erased = Has borrado { game-count }.
library-exporting = Exportando…
library-exported = Has exportado { game-count }.
library-failed = La biblioteca no ha podido hacer eso. { $cause }
library-exported-in-part = { $count ->
    [one] { $exported } { $count } no se ha podido leer, y sigue en la biblioteca.
   *[other] { $exported } { $count } no se han podido leer, y siguen en la biblioteca.
}
library-erase = Borrar para siempre

library-lasting = El navegador ha aceptado conservar estas partidas hasta que borres sus datos.
library-fleeting = El navegador puede vaciar esta biblioteca. Safari lo hace tras siete días sin visitas.
backup-making = Haciendo la copia de seguridad…
backup-made = La copia de seguridad se ha descargado. Contiene tus partidas, notas, revisiones, práctica y ajustes.
backup-reading = Leyendo la copia de seguridad…
backup-restoring = Restaurando: { game-count } hasta ahora…
backup-restored = La copia de seguridad se ha restaurado. Ha añadido { game-count }.
backup-restored-in-part = { $old ->
    [one] La copia de seguridad se ha restaurado. Ha añadido { game-count }, y la biblioteca ya tenía { $old } partida.
   *[other] La copia de seguridad se ha restaurado. Ha añadido { game-count }, y la biblioteca ya tenía { $old } partidas.
}
backup-cut-short = La copia de seguridad está incompleta. No se ha restaurado nada.
backup-other-file = Eso no es una copia de seguridad de Kibitzer.
backup-too-new = La copia de seguridad la hizo un Kibitzer más reciente.
backup-too-large = Eso supera los { $megabytes } MB de una copia de seguridad.
backup-damaged = La línea { $line } de la copia de seguridad está dañada. No se ha restaurado nada.

origin-how = Las partidas que guardaste en { $origin } siguen allí. Para traerlas, abre esa dirección, elige «Hacer copia» en su Biblioteca y restaura el archivo aquí. Si no se abre, ejecuta antes «kibitzer serve --port { $port }».
origin-changed = La dirección ha cambiado. Las partidas que guardaste en { $origins } siguen allí.
origin-fetch = Traerlas
origin-open = Abrir esa dirección
origin-done = Ya las tengo

stored-games-unreadable = { $count ->
    [one] Esta versión no puede leer { $count } partida guardada, que queda intacta.
   *[other] Esta versión no puede leer { $count } partidas guardadas, que quedan intactas.
}
stored-set-aside-here = Aquí hay apartado un guardado que no se pudo leer.
stored-discard = Descartarlo
stored-discarded = Se ha descartado el guardado ilegible.
stored-set-aside-again = Vuelve a estar apartado.
stored-set-aside = { $what ->
    [settings] No se han podido leer los ajustes guardados, y se han apartado. { $cause }
    [seat] No se ha podido leer un asiento de la arena, y se ha apartado. { $cause }
    [arena-game] No se ha podido leer una partida de la arena, y se ha apartado. { $cause }
    [learning] No se han podido leer las opciones de Aprender, y se han apartado. { $cause }
    [origins] No se ha podido leer una nota de direcciones anteriores, y se ha apartado. { $cause }
   *[game] No se ha podido leer una partida guardada, y se ha apartado. { $cause }
}
stored-not-json = No es JSON válido.
stored-misplaced = Se guardó con el nombre de otra partida.
stored-settings-version = Su formato no es la versión { $version }.
stored-settings-damaged = Su valor { $name } está dañado.
stored-version = Su formato no es la versión { $version }.
stored-damaged = Le faltan partes, o están dañadas.
stored-too-new = Procede de un Kibitzer más reciente.
stored-incomplete = Le faltan partes.

storage-failed = El almacenamiento del navegador está lleno o bloqueado, así que esta partida no se está guardando. Puedes seguir jugando, y descargarla en Compartir.
storage-library-failed = El almacenamiento del navegador para la biblioteca está lleno o bloqueado, así que las partidas anteriores pueden perderse tras esta visita. Puedes exportarlas desde la Biblioteca.
storage-upgrade-waits = La biblioteca espera a otra pestaña, que tiene un Kibitzer más antiguo. Cierra o recarga esa pestaña.
