motif-fork = { subject } hace una horquilla contra { $pieces }{ stop }
motif-double-attack = { $role ->
    [king] { subject } da jaque { coach-piece.al } y a la vez ataca { coach-other-piece.al }{ stop }
   *[other] { subject } hace un ataque doble contra { coach-piece } y { coach-other-piece }{ stop }
}
motif-second-target = { subject } encuentra un segundo objetivo en { coach-piece } mientras { coach-other-piece } sigue bajo ataque{ stop }
motif-mate-and-target = { subject } amenaza { $threat } y a la vez ataca { coach-piece.al }{ stop }
motif-pin = { subject } clava { coach-piece } contra { coach-other-piece }{ stop }
motif-standing-pin = { subject } aprovecha la clavada { coach-piece.del } contra { coach-other-piece }{ stop }
motif-skewer = { subject } hace una enfilada contra { coach-piece } y { coach-other-piece }{ stop }
motif-discovered-attack = { $other-role ->
    [king] { subject } da jaque a la descubierta con { coach-piece }{ stop }
   *[other] { subject } descubre un ataque { coach-piece.del } contra { coach-other-piece }{ stop }
}
motif-double-check = { subject } da jaque doble con { $pieces }{ stop }
motif-hanging-piece = { subject } captura { coach-role.el } indefens{ coach-role.o } de { $square }{ stop }
motif-trapped-piece = { subject } atrapa { coach-piece.al }{ stop }
motif-last-retreat = { subject } quita { $post }, la última retirada { coach-piece.del }{ stop }
motif-deflection = { subject } desvía { coach-piece.al } de la defensa de { $post }{ stop }
motif-overloading = { subject } sobrecarga { coach-piece.al }, que no puede defender a la vez { $first } y { $second }{ stop }
motif-removing-defender = { subject } elimina { coach-piece }, que defendía { $post }{ stop }
motif-interference = { subject } corta con una interferencia la línea { coach-piece.del } hacia { $post }{ stop }
motif-attraction = { subject } atrae { coach-piece.al } a { $post }{ stop }
motif-intermezzo = { subject } es una jugada intermedia antes de recapturar en { $square }{ stop }
motif-zugzwang = { subject } deja a las { coach-side } en zugzwang, donde cualquier jugada las perjudica{ stop }
motif-promotion = { subject } corona { coach-role.un }{ stop }

motif-mate = { subject } da jaque mate{ stop }
motif-back-rank-mate = { subject } da el mate del pasillo{ stop }
motif-smothered-mate = { subject } da el mate de la coz{ stop }
motif-named-mate = { $pattern ->
    [anastasia] { subject } da el mate de Anastasia{ stop }
    [arabian] { subject } da el mate árabe{ stop }
    [blind-swine] { subject } da el mate de los cerdos ciegos, con dos torres juntas{ stop }
    [boden] { subject } da el mate de Boden, con dos alfiles cruzados{ stop }
    [corner] { subject } da el mate de la esquina{ stop }
    [damiano] { subject } da el mate de Damiano{ stop }
    [double-bishop] { subject } da el mate de los dos alfiles{ stop }
    [dovetail] { subject } da el mate de Cozio{ stop }
    [vukovic] { subject } da el mate de Vuković{ stop }
    [epaulette] { subject } da el mate de las charreteras{ stop }
    [fools] { subject } da el mate del loco{ stop }
    [greco] { subject } da el mate de Greco{ stop }
    [hook] { subject } da el mate del gancho{ stop }
    [kill-box] { subject } da el mate de la caja{ stop }
   *[ladder] { subject } da el mate de la escalera{ stop }
    [legal] { subject } da el mate de Légal{ stop }
    [lolli] { subject } da el mate de Lolli{ stop }
    [morphy] { subject } da el mate de Morphy{ stop }
    [opera] { subject } da el mate de la ópera{ stop }
    [pillsbury] { subject } da el mate de Pillsbury{ stop }
    [scholars] { subject } da el mate del pastor{ stop }
    [swallows-tail] { subject } da el mate de la cola de golondrina{ stop }
}

sacrifice-offer = { $exchange ->
    [true] la calidad
   *[false] { $role ->
        [queen] la dama
       *[other] { coach-role.un }
    }
}
sacrifice-mate = { $accepted ->
   *[true] { $move } sacrifica { sacrifice-offer } para forzar el mate.
    [false] { $move } ofrece { sacrifice-offer } en sacrificio, y aceptarlo permite el mate.
}
sacrifice-material = { $move } es un sacrificio: entrega { sacrifice-offer } y recupera más.
sacrifice-promotion = { $move } sacrifica { sacrifice-offer } para que un peón pueda coronar.
sacrifice-perpetual-check = { $accepted ->
   *[true] { $move } sacrifica { sacrifice-offer } para hacer tablas por jaque perpetuo.
    [false] { $move } ofrece { sacrifice-offer } en sacrificio, y aceptarlo permite el jaque perpetuo.
}
sacrifice-stalemate = { $accepted ->
   *[true] { $move } sacrifica { sacrifice-offer } para hacer tablas por ahogado.
    [false] { $move } ofrece { sacrifice-offer } en sacrificio, y aceptarlo lleva al ahogado.
}
sacrifice-open-king = { $move } sacrifica { sacrifice-offer } para dejar expuesto { coach-other-piece.al }.
sacrifice-blockade = { $move } sacrifica { sacrifice-offer } para bloquear el peón de { $square }.
sacrifice-passed-pawn = { $move } sacrifica { sacrifice-offer } a cambio de un peón pasado en { $square }.
sacrifice-weak-pawns = { $move } sacrifica { sacrifice-offer } para romper la estructura de peones rival.
sacrifice-development = { $accepted ->
   *[true] { $move } sacrifica { sacrifice-offer } a cambio de líneas abiertas y un desarrollo rápido.
    [false] { $move } ofrece { sacrifice-offer } a cambio de líneas abiertas y un desarrollo rápido.
}
sacrifice-attack = { $move } sacrifica { sacrifice-offer } a cambio de un ataque al rey.
sacrifice-activity = { $move } sacrifica { sacrifice-offer } a cambio de juego activo.
sacrifice-unsound = { $move } sacrifica { sacrifice-offer } para llegar al rey, pero el ataque no lo compensa.

sacrifice-greek-gift = { $lapse ->
   *[none] { $move } es el regalo griego: un sacrificio de alfil que saca al rey, para seguir con { $knight } y { $queen }.
    [allows] { $played } permite el regalo griego: el sacrificio de alfil { $move } y, si el rey captura, { $knight } y { $queen }.
    [misses] { $played } deja escapar el regalo griego: el sacrificio de alfil { $move } y, si el rey captura, { $knight } y { $queen }.
}
draw-stalemate-offer = { $lapse ->
   *[none] { $move } ofrece { coach-role.el }, porque capturarl{ coach-role.o } es ahogado.
    [allows] { $played } permite el truco { $move }: capturar { coach-role.el } es ahogado.
    [misses] { $played } deja escapar el truco { $move }: capturar { coach-role.el } es ahogado.
}
draw-desperado = { $lapse ->
   *[none] { $move } busca el ahogado: solo puede moverse { coach-role.el }, que puede seguir entregándose con jaque.
    [allows] { $played } permite { $move }, que busca el ahogado: solo puede moverse { coach-role.el }, que puede seguir entregándose con jaque.
    [misses] { $played } deja escapar { $move }, que busca el ahogado: solo puede moverse { coach-role.el }, que puede seguir entregándose con jaque.
}
draw-way = { $way ->
    [perpetual-check] jaque perpetuo
   *[repetition] repetición
    [stalemate] ahogado
}
draw-forced = { $lapse ->
   *[none] { $move } salva las tablas por { draw-way }.
    [allows] { $played } permite que el rival se salve con { $move }, y son tablas por { draw-way }.
    [misses] { $played } deja escapar { $move }, que salva las tablas por { draw-way }.
}
draw-repeats = { $move } repite la posición y se encamina a las tablas por repetición.

trap-closes-retreat = { $move } le quita la última retirada { coach-piece.al }.
trap-entered = { $move } deja { coach-piece.al } sin camino de vuelta.
