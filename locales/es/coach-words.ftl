### A side is plural, and its article stands in the sentence: las blancas.
### The attributes are a piece with el, al, del and un. The queen and the rook are feminine.

coach-side = { $color ->
   *[White] blancas
    [Black] negras
}
coach-role = { $role ->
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
    } { coach-role }
    .al = { $role ->
        [rook] a la
        [queen] a la
       *[other] al
    } { coach-role }
    .del = { $role ->
        [rook] de la
        [queen] de la
       *[other] del
    } { coach-role }
    .un = { $role ->
        [rook] una
        [queen] una
       *[other] un
    } { coach-role }
    .o = { $role ->
        [rook] a
        [queen] a
       *[other] o
    }
coach-other-role = { $other-role ->
   *[pawn] peón
    [knight] caballo
    [bishop] alfil
    [rook] torre
    [queen] dama
    [king] rey
}
    .el = { $other-role ->
        [rook] la
        [queen] la
       *[other] el
    } { coach-other-role }
    .al = { $other-role ->
        [rook] a la
        [queen] a la
       *[other] al
    } { coach-other-role }
    .del = { $other-role ->
        [rook] de la
        [queen] de la
       *[other] del
    } { coach-other-role }
    .un = { $other-role ->
        [rook] una
        [queen] una
       *[other] un
    } { coach-other-role }
coach-wing = { $side ->
   *[kingside] flanco de rey
    [queenside] flanco de dama
}
    .castling = { $side ->
       *[kingside] corto
        [queenside] largo
    }
coach-count = { $count ->
    [0] cero
    [1] uno
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
   *[other] { $count }
}
coach-pawns = { $count ->
    [0] ningún peón
    [one] un peón
   *[other] { coach-count } peones
}
coach-points = { $count ->
    [one] un punto
   *[other] { coach-count } puntos
}
coach-piece = { coach-role.el } de { $square }
    .al = { coach-role.al } de { $square }
    .del = { coach-role.del } de { $square }
coach-other-piece = { coach-other-role.el } de { $other-square }
    .al = { coach-other-role.al } de { $other-square }
    .del = { coach-other-role.del } de { $other-square }
# No list of pieces follows a or de, which would merge with the article.
coach-listed-piece = { coach-piece }
coach-flaw = { $flaw ->
   *[doubled] peones doblados en la columna { $file }
    [isolated] un peón aislado en { $square }
    [backward] un peón retrasado en { $square }
}

material-points = { coach-points } de material
material-traded = { $won } a cambio de { $given }
material-exchange = la calidad
material-item = { $count ->
    [1] { $role ->
        [queen] la dama
       *[other] { coach-role.un }
    }
   *[other] { coach-count } { coach-role.plural }
}

coach-judgement = { $judgement ->
    [forced] Forzada
    [great] Gran jugada
    [best] La mejor jugada
   *[good] Buena jugada
    [inaccuracy] Imprecisión
    [mistake] Error
    [blunder] Error grave
}
