//! A program that reads a view and writes an action, each as a line of JSON.

use serde::Serialize;

use super::process::Process;
use super::turn::{Answer, PlayerError, Turn};
use crate::error::ApiError;
use crate::game::Action;
use crate::json::from_json;
use crate::protocol::View;

pub fn line(view: &View, error: Option<&ApiError>) -> String {
    #[derive(Serialize)]
    struct Line<'a> {
        #[serde(flatten)]
        view: &'a View,
        #[serde(skip_serializing_if = "Option::is_none")]
        error: Option<&'a ApiError>,
    }
    serde_json::to_string(&Line { view, error }).expect("a view is JSON")
}

pub async fn think(process: &mut Process, turn: &Turn<'_>) -> Result<Answer, PlayerError> {
    process.send(&line(&turn.venue.arena.view_of(turn.game, turn.color), turn.refusal)).await?;
    let text = process.receive().await?;
    let action = from_json::<Action>(&text).and_then(|it| it.checked_move().map(drop).map(|()| it));
    Ok(match action {
        Ok(action) => Answer::Actions(vec![action]),
        Err(error) => {
            let shown = kibitzer_rules::quoted(&text);
            let why =
                format!("{shown} is no action. {error} Print anything else to standard error.");
            Answer::NoAction { text, why }
        }
    })
}
