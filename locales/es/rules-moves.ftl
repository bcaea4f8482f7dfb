### The words for a $role, a $color and a $side, which English prints as they come.

rules-role = { $role ->
   *[pawn] peón
    [knight] caballo
    [bishop] alfil
    [rook] torre
    [queen] dama
    [king] rey
}
    .plural = { $role ->
       *[pawn] peones
        [knight] caballos
        [bishop] alfiles
        [rook] torres
        [queen] damas
        [king] reyes
    }
    .el = { $role ->
        [rook] la
        [queen] la
       *[other] el
    } { rules-role }
    .un = { $role ->
        [rook] una
        [queen] una
       *[other] un
    } { rules-role }
    .ningun = { $role ->
        [rook] ninguna
        [queen] ninguna
       *[other] ningún
    } { rules-role }
    .o = { $role ->
        [rook] a
        [queen] a
       *[other] o
    }
rules-color = { $color ->
   *[White] blancas
    [Black] negras
}
rules-wing = { $side ->
   *[kingside] flanco de rey
    [queenside] flanco de dama
}

# No list of pieces follows a or de, which would merge with the article.
piece-own = tu { rules-role } de { $square }
piece-enemy = { rules-role.el } de { $square }

refusal-no-move = No se ha indicado ninguna jugada.
refusal-not-a-move = «{ $text }» no es una jugada.
refusal-foreign-letter = { refusal-letter-meaning }.
refusal-letter-meaning = { $letter ->
    [A] A es el alfil en español e italiano
    [C] C es el caballo en español, francés, italiano y portugués
    [D] D es la dama en alemán, español, francés y otros idiomas
    [E] E es el alfil en irlandés y galés
    [F] F es el alfil en francés, húngaro y turco
    [G] G es el alfil en polaco e indonesio
    [H] H es el caballo en húngaro y la dama en polaco
    [J] J es el caballo en checo
    [L] L es el alfil en alemán, neerlandés y las lenguas nórdicas
    [P] P es el caballo en neerlandés
    [S] S es el caballo en alemán y polaco, y el alfil en checo
    [T] T es la torre en alemán, español, francés y otros idiomas
    [V] V es la torre en checo y la dama en húngaro
   *[W] W es la torre en polaco
}

refusal-enemy-piece = En { $from } hay { rules-role.un } de las { $owner ->
   *[White] blancas
    [Black] negras
}, y juegan las { rules-color }.
refusal-other-piece = Tu pieza de { $from } es { $found ->
   *[pawn] un peón
    [knight] un caballo
    [bishop] un alfil
    [rook] una torre
    [queen] una dama
    [king] un rey
}, no { rules-role.un }.
refusal-empty-square = No hay ninguna pieza en { $from }.
refusal-none-on-square = No hay { rules-role.ningun } en { $from }.
refusal-none-on-file = No tienes { rules-role.ningun } en la columna { $file }.
refusal-none-on-rank = No tienes { rules-role.ningun } en la fila { $rank }.
refusal-no-capturing-pawn = No tienes ningún peón que pueda capturar en { $to }.
refusal-none-left = No tienes { rules-role.ningun }.
refusal-ambiguous = Esa jugada es ambigua: más de { rules-role.un } puede ir a { $to }. Escribe { $moves }.

refusal-none-can-go = No tienes { rules-role.ningun } que pueda ir a { $to }.
refusal-already-there = Tu { rules-role } ya está en { $to }.
refusal-wrong-shape = Tu { rules-role } de { $from } no puede ir a { $to }: { refusal-how-it-moves }.
refusal-wrong-shape-for-all = Tus { rules-role.plural } de { $squares } no pueden ir a { $to }: { refusal-how-it-moves }.
refusal-how-it-moves = { $role ->
   *[pawn] el peón avanza una casilla en línea recta, o dos en su primer movimiento, y captura una casilla hacia delante en diagonal
    [knight] el caballo se mueve en L, dos casillas en una dirección y una hacia el lado
    [bishop] el alfil solo se mueve por las diagonales
    [rook] la torre solo se mueve por filas y columnas
    [queen] la dama solo se mueve por filas, columnas y diagonales
    [king] el rey se mueve de casilla en casilla
}
refusal-pawn-backwards = Tu peón de { $from } no puede ir a { $to }: un peón nunca retrocede.
refusal-pawn-sideways = Tu peón de { $from } no puede ir a { $to }: un peón nunca se mueve de lado.
refusal-pawn-late-double-step = Tu peón de { $from } no puede ir a { $to }: un peón solo avanza dos casillas en su primer movimiento.
refusal-blocked = { $role ->
    [pawn] Tu peón de { $from } está bloqueado por { $blocker }: un peón no puede saltar.
   *[other] Tu { rules-role } de { $from } está bloquead{ rules-role.o } por { $blocker }: solo el caballo salta por encima de otras piezas.
}
refusal-pawn-faces-enemy = Tu peón de { $from } está bloqueado por { $blocker }: un peón no puede capturar de frente.
refusal-pawn-faces-own = Tu peón de { $from } está bloqueado por { $blocker }: un peón solo avanza a una casilla vacía.
refusal-own-piece = Tu { rules-role } de { $from } no puede ir a { $to }: ahí está { $occupant ->
   *[pawn] tu propio peón
    [knight] tu propio caballo
    [bishop] tu propio alfil
    [rook] tu propia torre
    [queen] tu propia dama
    [king] tu propio rey
}.
refusal-late-en-passant = No puedes capturar al paso el peón de { $square }: solo se permite justo después de que avance dos casillas.
refusal-nothing-to-capture = No hay nada que capturar en { $to }: un peón solo va en diagonal para capturar una pieza.

refusal-kings-adjacent = Tu rey no puede ir a { $to }: los dos reyes nunca pueden estar juntos.
refusal-king-into-check = Tu rey no puede ir a { $to }: quedaría en jaque por { $attackers }.
refusal-double-check = Tu rey está en jaque doble por { $attackers }, así que tiene que moverse.
refusal-still-in-check = Tu rey está en jaque por { $attackers }, y esa jugada no lo remedia.
refusal-en-passant-exposes-king = La captura al paso retira también el peón de { $square }, y dejaría a tu rey en jaque por { $attackers }.
refusal-pinned = Tu { rules-role } de { $from } está clavad{ rules-role.o } contra tu rey por { $attackers }.

refusal-promotion-missing = Indica en qué pieza se convierte tu peón de { $from } al coronar: { $moves }.
refusal-promotion-wrong = Un peón se convierte en dama, torre, alfil o caballo, nunca en { rules-role }: { $moves }.
refusal-promotion-needless = Esa jugada no corona: solo lo hace un peón que llega a la última fila.

refusal-castling = No puedes hacer el enroque { $side ->
   *[kingside] corto
    [queenside] largo
}: { $reasons }.
castling-barred-other-rook = el derecho a enrocar es de tu torre de { $rook }
castling-barred-king-moved = tu rey ya se ha movido, así que el derecho se ha perdido
castling-barred-no-rook = no tienes torre en ese lado, así que el derecho se ha perdido
castling-barred-rook-gone = no tienes torre en { $rook }, así que el derecho se ha perdido
castling-barred-either-moved = el derecho se pierde en cuanto se mueve tu rey o la torre de { $rook }
castling-barred-in-check = tu rey está en jaque por { $attackers }
castling-barred-blocked = { $count ->
    [one] { $pieces } está en medio
   *[other] { $pieces } están en medio
}
castling-barred-crosses-attack = tu rey pasaría por { $square }, casilla atacada por { $attackers }
castling-barred-lands-on-attack = tu rey acabaría en { $square }, casilla atacada por { $attackers }

refusal-hint-notation = Escribe las jugadas así: e4, { $san }, O-O o e2e4.
refusal-hint-letters = { $notation ->
   *[es] Las jugadas se leen en español: R es el rey, D la dama, T la torre, A el alfil y C el caballo.
    [de] Las jugadas se leen en alemán: K es el rey, D la dama, T la torre, L el alfil y S el caballo.
}
refusal-hint-foreign-letter = { refusal-letter-meaning }, pero se están leyendo las letras inglesas K, Q, R, B y N.
refusal-hint-english-letters = Usa las letras inglesas K, Q, R, B y N.
refusal-hint-in-english = Se están leyendo las letras inglesas: escribe { $moves }.
refusal-hint-castle = Para enrocar, juega { $san } o lleva el rey sobre su torre de { $rook }.
refusal-hint-en-passant = Para capturar al paso, ve a { $to }: { $san }.
refusal-hint-capture = Para capturar, escribe { $moves }.
