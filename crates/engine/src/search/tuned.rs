//! The margins that `kibitzer-train margins` fits, in the units of `margins.rs`.

use crate::endgame::Sources;

macro_rules! margins {
    ($($(#[$doc:meta])* $name:ident: $value:literal, $step:literal;)*) => {
        #[derive(Clone, Copy)]
        pub struct Margins {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Margins {
            pub const IN_USE: Self = Self { $($name: $value,)* };

            #[cfg(feature = "tuning")]
            pub const PARAMETERS: &[Parameter] =
                &[$(Parameter { name: stringify!($name), value: $value, step: $step },)*];

            #[cfg(feature = "tuning")]
            pub fn from_values(values: &[i32]) -> Option<Self> {
                let [$($name,)*] = *values else { return None };
                Some(Self { $($name,)* })
            }
        }
    };
}

impl Margins {
    /// Near the tables and the known draws, any move may change the score by a queen, so none is futile.
    pub fn among(self, tables: Option<&Sources>) -> Self {
        const WIDE: i32 = 3000;
        match tables.is_some_and(Sources::are_near) {
            true => Self { futility_base: WIDE, delta_pruning: WIDE, ..self },
            false => self,
        }
    }
}

/// One of the search's margins.
#[cfg(feature = "tuning")]
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    /// As in `search/tuned.rs`.
    pub name: &'static str,
    /// The one in use.
    pub value: i32,
    /// A change that is large enough to show in games.
    pub step: i32,
}

// Each has its value, and the tuner's step.
margins! {
    /// Half of the root's first window.
    aspiration: 12, 5;
    /// A position this far above beta is not searched.
    reverse_futility_per_ply: 52, 22;
    reverse_futility_at_least: 18, 14;
    /// A capture that beats beta by this much in a shallow search is trusted.
    probcut: 170, 55;
    /// Quiet moves are dropped this far below alpha.
    futility_base: 62, 35;
    futility_per_ply: 60, 28;
    /// A move that loses more than this in an exchange is dropped.
    quiet_loss_per_ply_squared: 27, 9;
    noisy_loss_per_ply: 100, 32;
    /// A capture is skipped in quiescence if its victim and this much more fall short of alpha.
    delta_pruning: 145, 50;
    /// A TT move goes two plies deeper if every other falls this far short of singular.
    double_extension: 18, 9;
    /// A reduced move that beats the best by this much is searched again a ply deeper.
    deeper_search: 45, 20;
    /// How fast the evaluation's correction learns, for each centipawn of error and each ply.
    correction_step: 3, 2;
}
