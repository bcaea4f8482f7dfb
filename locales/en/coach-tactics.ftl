### Tactical motifs, sacrifices, ways to save a draw, and traps.

## Motifs. $post is a square that the piece guards, or is brought to.

motif-fork = { subject } forks { $pieces }{ stop }
motif-double-attack = { $role ->
    [king] { subject } checks { coach-piece } and attacks { coach-other-piece } at once{ stop }
   *[other] { subject } attacks { coach-piece } as well as { coach-other-piece }{ stop }
}
motif-second-target = { subject } finds a second target in { coach-piece } while { coach-other-piece } is still attacked{ stop }
motif-mate-and-target = { subject } threatens both { $threat } and { coach-piece }{ stop }
motif-pin = { subject } pins { coach-piece } to { coach-other-piece }{ stop }
motif-standing-pin = { subject } exploits the pin of { coach-piece } to { coach-other-piece }{ stop }
motif-skewer = { subject } skewers { coach-piece } and { coach-other-piece }{ stop }
motif-discovered-attack = { $other-role ->
    [king] { subject } uncovers check from { coach-piece }{ stop }
   *[other] { subject } uncovers an attack by { coach-piece } against { coach-other-piece }{ stop }
}
motif-double-check = { subject } gives double check with { $pieces }{ stop }
motif-hanging-piece = { subject } takes the undefended { coach-role } on { $square }{ stop }
motif-trapped-piece = { subject } traps { coach-piece }{ stop }
motif-last-retreat = { subject } takes away { $post }, the last retreat of { coach-piece }{ stop }
motif-deflection = { subject } deflects { coach-piece } from guarding { $post }{ stop }
motif-overloading = { subject } overloads { coach-piece }, which cannot guard both { $first } and { $second }{ stop }
motif-removing-defender = { subject } removes { coach-piece }, the defender of { $post }{ stop }
motif-interference = { subject } interferes with { coach-piece }, cutting it off from { $post }{ stop }
motif-attraction = { subject } lures { coach-piece } to { $post }{ stop }
motif-intermezzo = { subject } is an in-between move before taking back on { $square }{ stop }
motif-zugzwang = { subject } puts { coach-side } in zugzwang, where every move does harm{ stop }
motif-promotion = { subject } promotes to a { coach-role }{ stop }

## Mates.

motif-mate = { subject } is checkmate{ stop }
motif-back-rank-mate = { subject } mates on the back rank{ stop }
motif-smothered-mate = { subject } is a smothered mate{ stop }
motif-named-mate = { $pattern ->
    [anastasia] { subject } is Anastasia's mate{ stop }
    [arabian] { subject } is the Arabian mate{ stop }
    [blind-swine] { subject } is the blind swine mate, with two rooks side by side{ stop }
    [boden] { subject } is Boden's mate, with two bishops crossing{ stop }
    [corner] { subject } is the corner mate{ stop }
    [damiano] { subject } is Damiano's mate{ stop }
    [double-bishop] { subject } is the double bishop mate{ stop }
    [dovetail] { subject } is a dovetail mate{ stop }
    [vukovic] { subject } is Vuković's mate{ stop }
    [epaulette] { subject } is an epaulette mate{ stop }
    [fools] { subject } is a fool's mate{ stop }
    [greco] { subject } is Greco's mate{ stop }
    [hook] { subject } is a hook mate{ stop }
    [kill-box] { subject } is a kill box mate{ stop }
   *[ladder] { subject } is a ladder mate{ stop }
    [legal] { subject } is Légal's mate{ stop }
    [lolli] { subject } is Lolli's mate{ stop }
    [morphy] { subject } is Morphy's mate{ stop }
    [opera] { subject } is the opera mate{ stop }
    [pillsbury] { subject } is Pillsbury's mate{ stop }
    [scholars] { subject } is the scholar's mate{ stop }
    [swallows-tail] { subject } is a swallow's tail mate{ stop }
}

## Sacrifices. One is $accepted if the best play takes it.

sacrifice-offer = { $exchange ->
    [true] the exchange
   *[false] { $role ->
        [queen] the queen
       *[other] a { coach-role }
    }
}
sacrifice-mate = { $accepted ->
   *[true] { $move } sacrifices { sacrifice-offer } to force mate.
    [false] { $move } offers { sacrifice-offer } as a sacrifice, and taking it allows mate.
}
sacrifice-material = { $move } is a sacrifice: it gives { sacrifice-offer }, and more comes back.
sacrifice-promotion = { $move } sacrifices { sacrifice-offer } so that a pawn can promote.
sacrifice-perpetual-check = { $accepted ->
   *[true] { $move } sacrifices { sacrifice-offer } to draw by perpetual check.
    [false] { $move } offers { sacrifice-offer } as a sacrifice, and taking it allows perpetual check.
}
sacrifice-stalemate = { $accepted ->
   *[true] { $move } sacrifices { sacrifice-offer } to draw by stalemate.
    [false] { $move } offers { sacrifice-offer } as a sacrifice, and taking it leads to stalemate.
}
sacrifice-open-king = { $move } sacrifices { sacrifice-offer } to expose { coach-other-piece }.
sacrifice-blockade = { $move } sacrifices { sacrifice-offer } to blockade the pawn on { $square }.
sacrifice-passed-pawn = { $move } sacrifices { sacrifice-offer } for a passed pawn on { $square }.
sacrifice-weak-pawns = { $move } sacrifices { sacrifice-offer } to break up the enemy pawns.
sacrifice-development = { $accepted ->
   *[true] { $move } sacrifices { sacrifice-offer } for open lines and quick development.
    [false] { $move } offers { sacrifice-offer } for open lines and quick development.
}
sacrifice-attack = { $move } sacrifices { sacrifice-offer } for an attack on the king.
sacrifice-activity = { $move } sacrifices { sacrifice-offer } for active play.
sacrifice-unsound = { $move } sacrifices { sacrifice-offer } to get at the king, but the attack is not worth it.

## With a $lapse, $move is what the move that was $played allows or misses.

sacrifice-greek-gift = { $lapse ->
   *[none] { $move } is the Greek gift: a bishop sacrifice that draws the king out, for { $knight } and { $queen }.
    [allows] { $played } allows the Greek gift: the bishop sacrifice { $move }, and if the king takes, { $knight } and { $queen }.
    [misses] { $played } misses the Greek gift: the bishop sacrifice { $move }, and if the king takes, { $knight } and { $queen }.
}
draw-stalemate-offer = { $lapse ->
   *[none] { $move } offers the { coach-role }, because taking it is stalemate.
    [allows] { $played } allows the trick { $move }: taking the { coach-role } is stalemate.
    [misses] { $played } misses the trick { $move }: taking the { coach-role } is stalemate.
}
draw-desperado = { $lapse ->
   *[none] { $move } plays for stalemate: only the { coach-role } can move, so it can keep offering itself with check.
    [allows] { $played } allows { $move }, which plays for stalemate: only the { coach-role } can move, so it can keep offering itself with check.
    [misses] { $played } misses { $move }, which plays for stalemate: only the { coach-role } can move, so it can keep offering itself with check.
}
draw-way = { $way ->
    [perpetual-check] perpetual check
   *[repetition] repetition
    [stalemate] stalemate
}
draw-forced = { $lapse ->
   *[none] { $move } saves a draw by { draw-way }.
    [allows] { $played } lets the opponent escape with { $move }, and a draw by { draw-way }.
    [misses] { $played } misses { $move }, which saves a draw by { draw-way }.
}
draw-repeats = { $move } repeats the position, and heads for a draw by repetition.

## Traps that a side walks into.

trap-closes-retreat = { $move } takes the last retreat away from { coach-piece }.
trap-entered = { $move } leaves { coach-piece } with no way back.
