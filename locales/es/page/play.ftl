promotion-label = Coronar en { $square }
promotion-cancel = Cancelar la coronación

refused-undo = No hay ninguna jugada que deshacer.
refused-redo = No hay ninguna jugada que rehacer.
refused-other-tab = Esta partida se juega en otra pestaña. Elige antes «Jugar aquí».
refused-undo-edit = No hay ningún cambio que deshacer.
refused-redo-edit = No hay ningún cambio que rehacer.
refused-no-game = Este es un tablero de análisis, así que no juega nadie.

computer-failed = El ordenador no puede pensar: { $cause }
computer-slow = El motor del ordenador tarda en cargarse.
computer-silent = El ordenador no responde.

worker-not-loaded = no se ha podido cargar su proceso.
worker-silent = no responde.
worker-cancelled = se ha cancelado.
file-not-fetched = no se ha podido descargar { $file } ({ $status }).

engine-no-line = Sin variante
engine-failed = No puede pensar: { $cause }
engine-depth = Profundidad { $depth }
engine-deepening = Profundidad { $depth }…

start-incomplete = No se ha podido cargar una parte de la página. { $cause }
start-failed = Kibitzer no ha podido iniciarse
start-new-version = Hay una nueva versión lista.
link-no-arena = Es un enlace a una partida de una arena, y esta copia de la página no tiene ninguna. Ábrelo en la dirección del servidor que arbitra la partida.
link-not-opened = No se ha podido abrir el enlace compartido. { $cause }
link-damaged = Está dañado, o se cortó al copiarlo.
link-too-long = Esta partida supera los { $megabytes } MB que caben en un enlace. Descarga su PGN.
link-unpacks-too-long = Descomprimido ocupa más de { $megabytes } MB.
link-too-new = Lo creó un Kibitzer más reciente.

tab-playing = Esta partida se está jugando en otra pestaña.
tab-left = La otra pestaña ha dejado esta partida.
tab-play-here = Jugar aquí

option-not-object = newGame recibe un objeto de opciones, no { $given }.
option-unknown = newGame admite { $options }; no { $given }.
option-level-and-depth = Indica un nivel o una profundidad, no ambos.
option-rating-and-other = Indica un Elo sin nivel ni profundidad.
option-out-of-range = { $name } debe ser un número entero de { $least } a { $most }, no { $given }.
option-human = human debe ser 'w', 'b' o 'both', no { $given }.
option-not-text = Se esperaba texto, no { $given }.
option-chess960 = Una posición inicial de Ajedrez 960 tiene un número de 0 a 959, no { $given }.
option-clock = Un reloj es { "{" }baseMs, incrementMs{ "}" }, en milisegundos enteros hasta { $most }, con baseMs mayor que 0.
