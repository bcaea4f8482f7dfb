//! What a language model is told.

use std::io::Cursor;

use kibitzer_rules::{Color, File, Game, Piece, Rank, Square};
use minijinja::{Environment, Error, ErrorKind, Template, UndefinedBehavior, Value, context};

use crate::limits;

#[derive(Debug)]
pub struct Prompts(Environment<'static>);

/// What a template may speak of.
pub struct PromptContext<'a> {
    pub game: &'a Game,
    pub sees_legal_moves: bool,
    pub left_ms: Option<u64>,
    /// Why the last answer was refused.
    pub error: &'a str,
}

impl Default for Prompts {
    fn default() -> Self {
        let mut prompts = Self(Environment::new());
        prompts.0.set_undefined_behavior(UndefinedBehavior::Strict);
        prompts.0.set_trim_blocks(true);
        // The library stops at the step that takes the last of it.
        prompts.0.set_fuel(Some(limits::TEMPLATE_STEPS + 1));
        for (name, text) in [
            ("system", ""),
            ("prompt", include_str!("prompt.txt")),
            ("retry", include_str!("retry.txt")),
        ] {
            prompts.set(name, text).expect("our templates are sound");
        }
        prompts
    }
}

impl Prompts {
    /// Replaces a template, which is tried out at once.
    pub fn set(&mut self, name: &'static str, text: &str) -> Result<(), String> {
        let context = PromptContext {
            game: &Game::default(),
            sees_legal_moves: true,
            left_ms: Some(0),
            error: "",
        };
        let tried = |error: Error| format!("this template {}", failure(&error));
        self.0.add_template_owned(name, text.to_owned()).map_err(tried)?;
        let (known, template) = (context.variables(), self.0.get_template(name).map_err(tried)?);
        let is_known = |used: &String| {
            known.get_attr(used).is_ok_and(|it| !it.is_undefined())
                || self.0.globals().any(|(global, _)| global == used)
        };
        if let Some(unknown) =
            template.undeclared_variables(false).into_iter().find(|it| !is_known(it))
        {
            let names =
                Vec::from_iter(known.try_iter().into_iter().flatten().map(|it| it.to_string()));
            return Err(format!("a template has no `{unknown}`, only {}", names.join(", ")));
        }
        let shown = rendered(&template, known.clone()).map_err(tried)?;
        let mut names = known.try_iter().into_iter().flatten();
        names.find(|name| shown.contains(&format!("{{{name}}}"))).map_or(Ok(()), |name| {
            Err(format!("a variable takes double braces, as in {{{{ {name} }}}}"))
        })
    }

    pub fn render(&self, name: &str, context: &PromptContext) -> Result<String, String> {
        let text = self.0.get_template(name).and_then(|it| rendered(&it, context.variables()));
        text.map_err(|error| format!("its template {}", failure(&error)))
    }
}

/// Writing fails at the end of the buffer, so a template that floods is stopped there.
fn rendered(template: &Template, variables: Value) -> Result<String, Error> {
    let mut buffer = Cursor::new(vec![0; limits::PROMPT_KILOBYTES << 10].into_boxed_slice());
    template.render_captured_to(variables, &mut buffer)?;
    Ok(String::from_utf8_lossy(&buffer.get_ref()[..buffer.position() as usize]).into())
}

fn failure(error: &Error) -> String {
    match error.kind() {
        ErrorKind::OutOfFuel => format!("takes more than {} steps", limits::TEMPLATE_STEPS),
        ErrorKind::WriteFailure => format!("writes more than {} KB", limits::PROMPT_KILOBYTES),
        _ => format!("does not work: {error}"),
    }
}

impl PromptContext<'_> {
    fn variables(&self) -> Value {
        let (game, position, state) = (self.game, self.game.position(), self.game.state());
        let shown = |moves| if self.sees_legal_moves { moves } else { Vec::<String>::new() };
        context! {
            color => position.turn().to_string(),
            variant => if position.is_chess960() { "Chess960" } else { "chess" },
            fen => state.fen,
            board => diagram(game),
            moves => game.start().position().numbered(game.moves().iter().map(|played| played.mv)),
            last_move => state.moves.last().map_or("", |last| &last.san),
            legal_moves => shown(state.legal_moves),
            legal_moves_uci => shown(state.legal_moves_uci),
            in_check => state.in_check,
            draw_offered => game.draw_offer() == Some(!position.turn()),
            seconds_left => self.left_ms.map(|ms| ms / 1000),
            error => self.error,
        }
    }
}

/// From White's side, with a dot for an empty square.
fn diagram(game: &Game) -> String {
    let rows = Rank::ALL.map(|rank| {
        let rank = rank.relative_to(Color::Black);
        let piece = |file| game.position().board().piece_at(Square::new(file, rank));
        let squares = File::ALL.map(|file| format!(" {}", piece(file).map_or('.', Piece::to_char)));
        format!("{}{}\n", rank.to_char(), squares.concat())
    });
    rows.concat() + "  a b c d e f g h"
}
