//! The insights and the worksheet, each as one page of HTML with no script and no other file.

use kibitzer_learn::{Exercise, Insights, Solution, Task};
use minijinja::context;
use serde::Serialize;

use crate::report::{self, page::render};

/// One exercise of a worksheet.
#[derive(Debug, Serialize)]
pub struct Problem {
    pub exercise: Exercise,
    pub task: Task,
    pub solution: Solution,
}

pub fn insights(insights: &Insights) -> anyhow::Result<String> {
    let style = [report::STYLE, include_str!("insights.css")].join("\n");
    render(include_str!("insights.html"), &style, context! { it => insights })
}

pub fn worksheet(problems: &[Problem]) -> anyhow::Result<String> {
    render(include_str!("worksheet.html"), include_str!("worksheet.css"), context! { problems })
}
