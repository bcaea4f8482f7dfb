fault-target = { $occupied ->
    [true] { coach-other-piece }
   *[false] { $other-square }
}

oversight-hangs-piece = { $cover ->
   *[undefended] { $wording ->
       *[0] { $move } pone { coach-role.el } donde { coach-other-piece } puede capturarl{ coach-role.o } sin más.
        [1] { $move } deja colgad{ coach-role.o } { coach-role.el }: l{ coach-role.o } ataca { coach-other-piece }, y nada l{ coach-role.o } defiende.
    }
    [outnumbered] { $move } pone { coach-role.el } en { $square }, donde tiene más atacantes que defensores.
    [defended] { $move } pone { coach-role.el } al alcance { coach-other-piece.del }.
}
oversight-takes-guarded = { $move } captura { coach-piece }, pero { coach-other-piece } defiende esa casilla.
oversight-leaves-attacked = { $wording ->
   *[0] { $move } deja { coach-piece } bajo el ataque { coach-other-piece.del }.
    [1] { $move } pasa por alto que { coach-other-piece } ataca { coach-piece.al }.
}
oversight-ignores-threat = { $wording ->
   *[0] { $move } no evita la amenaza { $threat }.
    [1] { $move } no hace nada contra la amenaza { $threat }.
}
oversight-unguards = { $occupied ->
    [true] { $last ->
        [true] { $move } aparta al único defensor { coach-other-piece.del }.
       *[false] { $move } le quita un defensor { coach-other-piece.al }.
    }
   *[false] Con { $move }, { coach-role.el } deja de vigilar { $other-square }.
}
oversight-blocks-guard = { $move } corta la línea entre { coach-piece } y { fault-target }.
oversight-opens-line = { $move } abre la línea { coach-piece.del } hacia { fault-target }.
oversight-walks-into = { $motif ->
    [fork] { $move } cae en una horquilla.
    [pin] { $move } cae en una clavada.
    [skewer] { $move } cae en una enfilada.
    [discovered-attack] { $move } cae en un ataque a la descubierta.
   *[other] { $move } convierte { coach-role.el } en un objetivo en { $square }.
}

pressure-threatens-mate = { $moves ->
    [1] { subject } amenaza mate con { $threat }{ stop }
   *[other] { subject } amenaza mate en { $moves }, empezando por { $threat }{ stop }
}
pressure-attacks-both = { subject } ataca a la vez { $pieces }{ stop }
pressure-chases-king = { subject } inicia una serie de jaques al rey, que sigue con { $moves }{ stop }
pressure-takes-with-check = { subject } captura { coach-piece } con jaque{ stop }

remedy-rescues = { $attacked ->
   *[true] { subject } pone a salvo { coach-role.el }{ stop }
    [false] { subject } aparta { coach-role.el } a tiempo{ stop }
}
remedy-escapes-with-check = { subject } salva { coach-role.el } con jaque, ganando un tiempo{ stop }
remedy-trades-off = { subject } cambia a tiempo { coach-role.el } por { coach-other-piece }{ stop }
remedy-removes-attacker = { subject } captura { coach-role.el } peligros{ coach-role.o } de { $square }{ stop }
remedy-guards = { $occupied ->
    [true] { subject } defiende { coach-other-piece }{ stop }
   *[false] { subject } vigila { $other-square }{ stop }
}
remedy-keeps-guard = { subject } mantiene { coach-piece } vigilando { $other-square }{ stop }
remedy-shields = { subject } le cierra { coach-piece.al } el paso a { $other-square }{ stop }
remedy-answers = { subject } permite responder a { $threat } con { $answer }{ stop }
remedy-disarms = { $wording ->
   *[0] { subject } le quita el veneno a { $threat }{ stop }
    [1] { subject } deja sin efecto { $threat }{ stop }
}
remedy-stops-mate = { subject } evita el mate{ stop }
remedy-comes-first = El orden importa: primero va { $move }, y solo después { $played }.

fault-unexplained = { $partly ->
   *[false] El entrenador no encuentra un motivo sencillo por el que { $move } sea peor, y espera como respuesta { $line }.
    [true] Eso es solo una parte del motivo, y el entrenador no encuentra una explicación sencilla para el resto.
}
fault-unexplained-ending = El entrenador no encuentra un motivo sencillo por el que { $move } sea peor.
