merit-draws = { $reason ->
    [stalemate] { subject } ahoga al rey{ stop }
    [fifty-moves] { subject } hace tablas por la regla de las cincuenta jugadas{ stop }
    [threefold-repetition] { subject } hace tablas por repetición{ stop }
   *[insufficient-material] { subject } deja material insuficiente para dar mate{ stop }
}
merit-perpetual-check = { subject } mantiene las tablas por jaque perpetuo{ stop }
merit-threatens = { subject } amenaza ganar { $material } con { $threat }.
merit-threatens-promotion = { subject } amenaza coronar con { $threat }.
merit-threatens-long-mate = { subject } amenaza mate en { $moves }, empezando por { $threat }.
merit-threatens-mate = { subject } amenaza { $threat }{ stop }
merit-parries = { subject } neutraliza la amenaza { $threat }{ stop }
merit-recaptures = { subject } recaptura en { $square }{ stop }
merit-trades-like = { $ahead ->
   *[false] { subject } cambia { coach-role.plural }{ stop }
    [true] { subject } cambia { coach-role.plural } teniendo ventaja material{ stop }
}
merit-trades = { $ahead ->
   *[false] { subject } cambia { coach-role.el } por { coach-other-role.un }{ stop }
    [true] { subject } cambia { coach-role.el } por { coach-other-role.un } teniendo ventaja material{ stop }
}
merit-takes = { subject } captura { coach-piece }{ stop }
merit-offers-trade = { subject } ofrece el cambio de { coach-role.plural }{ stop }
merit-blocks-check = { subject } tapa el jaque { coach-piece.del }{ stop }
merit-leaves-check = { subject } sale del jaque{ stop }
merit-checks = { subject } da jaque{ stop }
merit-escapes = { subject } aparta { coach-role.el } del ataque { coach-other-piece.del }{ stop }
merit-defends = { subject } defiende { coach-piece }{ stop }
merit-attacks = { $role ->
    [pawn] { subject } ataca { coach-piece }{ stop }
   *[other] { subject } gana un tiempo atacando { coach-piece.al }{ stop }
}
merit-presses = { subject } presiona sobre { coach-piece }{ stop }
merit-unpins = { subject } desclava { coach-piece }{ stop }
merit-sidesteps = { subject } saca { coach-role.al } de la línea { coach-other-piece.del }{ stop }
merit-protects = { subject } protege { coach-piece }{ stop }
merit-prevents = { subject } impide { $reply }{ stop }
merit-restrains = { subject } vigila la casilla de avance del peón pasado de { $square }{ stop }
merit-tucks = { subject } resguarda al rey en la esquina{ stop }

merit-good-trade = { $gain ->
    [attacker] { subject } alivia la defensa al cambiar { coach-piece }{ stop }
    [defender] { subject } cambia { coach-piece }, la mejor defensa del rey{ stop }
   *[active-piece] { subject } cambia { coach-role.el } fuerte de { $square }{ stop }
    [bishop-pair] { subject } consigue la pareja de alfiles al cambiar { coach-piece }{ stop }
    [ending] { subject } cambia { coach-piece } para llegar a un final mejor{ stop }
    [lead] { subject } cambia { coach-piece }, como conviene al bando con ventaja{ stop }
}
merit-good-knight = { subject } opone un buen caballo al alfil malo de { $square }, encerrado por sus propios peones{ stop }
merit-avoids-trade = { subject } conserva { coach-role.el }{ stop }

merit-drives-back = { subject } hace retroceder { coach-piece.al }{ stop }
merit-pins = { subject } clava { coach-piece } contra { coach-other-piece }{ stop }
merit-piles-on = { subject } aumenta la presión sobre { coach-role.el } clavad{ coach-role.o } de { $square }{ stop }
merit-stops-castling = { $forced ->
   *[true] { subject } obliga a mover { coach-piece }, que ya no podrá enrocar{ stop }
    [false] { subject } da jaque { coach-piece.al }, cuya mejor defensa renuncia al enroque{ stop }
}
merit-holds-king = { subject } controla { $post }, de modo que { coach-piece } no puede enrocar{ stop }
merit-hunts-king = { subject } empuja { coach-piece.al } aún más a campo abierto{ stop }
merit-opens-king = { subject } rompe la barrera de peones { coach-piece.del }{ stop }
merit-starts-attack = { subject } va a por el rey, para seguir con { $moves }{ stop }

merit-castles = { $count ->
    [0] { subject } enroca y pone la torre en juego{ stop }
    [1] { subject } enroca y pone la torre en juego{ stop }
   *[other] { subject } resguarda al rey detrás de { coach-pawns }{ stop }
}
merit-prepares-castling = { subject } despeja el camino para el enroque { coach-wing.castling }{ stop }
merit-develops = { subject } desarrolla { coach-role.el }{ stop }
merit-frees = { subject } abre una línea para { $pieces }{ stop }
merit-connects-rooks = { subject } conecta las torres{ stop }
merit-controls = { subject } controla { $squares } en el centro{ stop }
merit-besieges = { subject } suma { coach-role.el } al ataque contra { coach-other-piece }{ stop }
merit-guards-king = { subject } lleva { coach-role.el } a la defensa { coach-other-piece.del }{ stop }
merit-invades = { subject } penetra con { coach-role.el } en la posición rival{ stop }
merit-outpost = { subject } instala { coach-role.el } en un puesto avanzado, de donde ningún peón puede echarl{ coach-role.o }{ stop }
merit-blockades = { subject } bloquea el peón pasado de { $square }{ stop }
merit-open-file = { subject } ocupa la columna abierta { $file }{ stop }
merit-half-open-file = { subject } ocupa la columna semiabierta { $file }{ stop }
merit-doubles-rooks = { subject } dobla las torres en la columna { $file }{ stop }
merit-seventh-rank = { $color ->
   *[White] { subject } invade la séptima fila{ stop }
    [Black] { subject } invade la segunda fila{ stop }
}
merit-backs-passed-pawn = { subject } coloca la torre detrás del peón pasado de { $square }{ stop }
merit-activates = { $idle ->
    [true] { subject } pone en juego { coach-role.el }, que estaba inactiv{ coach-role.o }{ stop }
   *[false] { subject } lleva { coach-role.el } a una casilla más activa{ stop }
}
merit-centralises = { subject } acerca el rey al centro{ stop }
merit-approaches = { subject } acerca el rey al peón pasado de { $square }{ stop }
merit-prepares = { subject } prepara { $next }{ stop }
merit-reroutes = { subject } encamina { coach-role.el } hacia la casilla fuerte { $square }{ stop }

merit-occupies-centre = { subject } coloca un peón en el centro{ stop }
merit-challenges = { $aim ->
    [castled-king] { subject } golpea { coach-piece } para abrir líneas contra el rey{ stop }
    [central-king] { subject } golpea { coach-piece } para abrir el centro mientras el rey rival sigue allí{ stop }
    [minority] { subject } lleva a cabo el ataque de minorías contra { coach-piece } para crear un peón débil{ stop }
    [chain] { subject } golpea { coach-piece } para minar la cadena de peones{ stop }
    [centre] { subject } rompe en el centro contra { coach-piece }{ stop }
    [passed-pawn] { subject } golpea { coach-piece } para crear un peón pasado{ stop }
    [cramp] { subject } golpea el peón de { $square }, que quita espacio{ stop }
   *[lines] { subject } golpea { coach-piece } para abrir líneas a las piezas{ stop }
}
merit-keeps-tension = { subject } mantiene la tensión{ stop }
merit-makes-passed-pawn = { subject } crea un peón pasado{ stop }
merit-pushes-passed-pawn = { $count ->
    [one] { subject } avanza el peón pasado, ya a un paso de coronar{ stop }
   *[other] { subject } avanza el peón pasado, ya a { coach-count } pasos de coronar{ stop }
}
merit-spoils-pawns = { subject } deja a las { coach-side } con { coach-flaw }{ stop }
merit-luft = { subject } da al rey una casilla de escape en { $square }{ stop }
merit-denies = { subject } le quita la casilla { $post } { coach-piece.al }{ stop }
merit-storms = { subject } inicia una avalancha de peones contra { coach-piece }{ stop }
merit-gains-space = { $wing ->
    [queenside] { subject } gana espacio en el flanco de dama{ stop }
   *[centre] { subject } gana espacio en el centro{ stop }
    [kingside] { subject } gana espacio en el flanco de rey{ stop }
}
