### Why a move is a fault. See coach-moves.ftl for { subject } and { stop }.

# A square, or the piece on it if it is $occupied.
fault-target = { $occupied ->
    [true] { coach-other-piece }
   *[false] { $other-square }
}

## What the move overlooks. $wording is 0 or 1, so that a review does not repeat itself.

oversight-hangs-piece = { $cover ->
   *[undefended] { $wording ->
       *[0] { $move } puts the { coach-role } where { coach-other-piece } can simply take it.
        [1] { $move } hangs the { coach-role }: { coach-other-piece } attacks it, and nothing defends it.
    }
    [outnumbered] { $move } puts the { coach-role } on { $square }, where it has more attackers than defenders.
    [defended] { $move } puts the { coach-role } within reach of { coach-other-piece }.
}
oversight-takes-guarded = { $move } takes { coach-piece }, but { coach-other-piece } guards that square.
oversight-leaves-attacked = { $wording ->
   *[0] { $move } leaves { coach-piece } under attack from { coach-other-piece }.
    [1] { $move } overlooks that { coach-other-piece } attacks { coach-piece }.
}
oversight-ignores-threat = { $wording ->
   *[0] { $move } does not meet the threat of { $threat }.
    [1] { $move } does nothing about the threat of { $threat }.
}
oversight-unguards = { $occupied ->
    [true] { $last ->
        [true] { $move } moves the only defender of { coach-other-piece }.
       *[false] { $move } takes a defender away from { coach-other-piece }.
    }
   *[false] With { $move }, the { coach-role } stops guarding { $other-square }.
}
oversight-blocks-guard = { $move } cuts { coach-piece } off from { fault-target }.
oversight-opens-line = { $move } opens the line from { coach-piece } to { fault-target }.
oversight-walks-into = { $motif ->
    [fork] { $move } walks into a fork.
    [pin] { $move } walks into a pin.
    [skewer] { $move } walks into a skewer.
    [discovered-attack] { $move } walks into a discovered attack.
   *[other] { $move } makes the { coach-role } a target on { $square }.
}

## How a move forces the play.

pressure-threatens-mate = { $moves ->
    [1] { subject } threatens mate with { $threat }{ stop }
   *[other] { subject } threatens mate in { $moves }, starting with { $threat }{ stop }
}
pressure-attacks-both = { subject } attacks { $pieces } at once{ stop }
pressure-chases-king = { subject } starts a run of checks against the king, with { $moves } to follow{ stop }
pressure-takes-with-check = { subject } takes { coach-piece } with check{ stop }

## How the better move avoids it.

remedy-rescues = { $attacked ->
   *[true] { subject } gets the { coach-role } out of danger{ stop }
    [false] { subject } moves the { coach-role } away in time{ stop }
}
remedy-escapes-with-check = { subject } saves the { coach-role } with check, and so gains a move{ stop }
remedy-trades-off = { subject } trades the { coach-role } in time, for { coach-other-piece }{ stop }
remedy-removes-attacker = { subject } takes the dangerous { coach-role } on { $square }{ stop }
remedy-guards = { $occupied ->
    [true] { subject } defends { coach-other-piece }{ stop }
   *[false] { subject } guards { $other-square }{ stop }
}
remedy-keeps-guard = { subject } keeps { coach-piece } guarding { $other-square }{ stop }
remedy-shields = { subject } shuts { coach-piece } off from { $other-square }{ stop }
remedy-answers = { subject } can meet { $threat } with { $answer }{ stop }
remedy-disarms = { $wording ->
   *[0] { subject } takes the sting out of { $threat }{ stop }
    [1] { subject } robs { $threat } of its point{ stop }
}
remedy-stops-mate = { subject } avoids the mate{ stop }
remedy-comes-first = The order matters: { $move } should come first, and { $played } only after it.

## Where the coach finds no reason, or none that is large enough. $line is the best play.

fault-unexplained = { $partly ->
   *[false] The coach finds no simple reason why { $move } is worse, and expects it to be met by { $line }.
    [true] That is only part of the reason, and the coach finds no simple one for the rest.
}
fault-unexplained-ending = The coach finds no simple reason why { $move } is worse.
