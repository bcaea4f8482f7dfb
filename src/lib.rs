//! The `kibitzer` command. Each subcommand has a module; chess lives in the crates.
//!
//! It is a library only so that the Python package can hold the same command as the binary.
#![cfg(feature = "full")]

mod coaching;
mod commands;
mod database;
mod diagram;
mod engine_args;
mod language;
mod learning;
mod limit_args;
mod logging;
mod output;
mod page;
mod position_args;
mod rating_args;
mod report;
mod shutdown;
mod text_file;
mod uci_cli;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use kibitzer_rules::Letters;

use crate::commands::{
    analyse, bench, castling, completions, exercises, explain, insights, manual, mcp, perft, pgn,
    position, predict, review, serve, site, tournament, uci, verify,
};
use crate::language::LanguageArgs;
use crate::output::{AlreadyReported, Output};

/// The chess program that says why. Without a command, it opens the game in your browser.
#[derive(Debug, Parser)]
#[command(
    version,
    after_help = "Examples:\n  kibitzer\n  kibitzer explain --moves \"e4 e5\" Nf3\n\n\
    Each command has its own, as in: kibitzer review --help"
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print JSON alone on standard output
    #[arg(long, global = true, display_order = 100)]
    json: bool,
    #[command(flatten)]
    language: LanguageArgs,
}

#[derive(Debug, Subcommand)]
enum Command {
    Serve(serve::Args),
    Position(position::Args),
    Analyse(analyse::Args),
    Explain(explain::Args),
    Predict(predict::Args),
    Castling(castling::Args),
    Review(review::Args),
    Insights(insights::Args),
    Exercises(exercises::Args),
    Perft(perft::Args),
    Pgn(pgn::Args),
    Site(site::Args),
    Tournament(tournament::Args),
    Verify(verify::Args),
    Mcp(mcp::Args),
    Uci(uci::Args),
    Bench(bench::Args),
    Completions(completions::Args),
    Manual(manual::Args),
}

/// Runs a command line, whose first word is the program's name. This is a whole process's work: it
/// sets the language and the log for good, and exits at once after `--help` or a wrong flag.
pub fn run(words: Vec<OsString>) -> ExitCode {
    let cli = Cli::parse_from(words);
    let output = Output { json: cli.json };
    let command = cli.command.unwrap_or_else(|| Command::Serve(serve::Args::usual()));
    cli.language.choose();
    apply_language(&command);
    let done = match command {
        Command::Serve(args) => serve::run(&args, output),
        Command::Position(args) => position::run(&args, output),
        Command::Analyse(args) => analyse::run(&args, output),
        Command::Explain(args) => explain::run(&args, output),
        Command::Predict(args) => predict::run(&args, output),
        Command::Castling(args) => castling::run(&args, output),
        Command::Review(args) => review::run(&args, output),
        Command::Insights(args) => insights::run(&args, output),
        Command::Exercises(args) => exercises::run(&args, output),
        Command::Perft(args) => perft::run(&args, output),
        Command::Pgn(args) => pgn::run(&args, output),
        Command::Site(args) => site::run(&args, output),
        Command::Tournament(args) => tournament::run(&args, output),
        Command::Verify(args) => verify::run(&args, output),
        Command::Mcp(args) => mcp::run(&args),
        Command::Uci(args) => uci::run(&args),
        Command::Bench(args) => bench::run(&args, output),
        Command::Completions(args) => completions::run(&args, Cli::command()),
        Command::Manual(args) => manual::run(&args, Cli::command(), output),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) if error.is::<AlreadyReported>() => ExitCode::FAILURE,
        Err(error) => {
            output.report(&error);
            ExitCode::FAILURE
        }
    }
}

/// What a referee stores, and tells programs, is the same whoever runs it. So those commands stay in
/// English, and refuse a flag that they would ignore.
fn apply_language(command: &Command) {
    let has_language = match command {
        // These three pass the language on, to the page or to the standings.
        Command::Serve(_) | Command::Site(_) | Command::Tournament(_) => true,
        Command::Verify(_) | Command::Mcp(_) | Command::Uci(_) => false,
        _ => return language::speak(),
    };
    let flag = match language::asked() {
        Some(tag) if tag != "en" && !has_language => "--lang",
        _ if language::notation() != Letters::English => "--notation",
        _ => return,
    };
    let message = format!("this command takes only {flag} en");
    Cli::command().error(ErrorKind::ArgumentConflict, message).exit()
}
