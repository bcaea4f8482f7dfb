use crate::database::DatabaseArgs;
use crate::logging::LogArgs;
use crate::shutdown;

/// Let a language model play and ask the coach, over MCP on standard input and output
#[derive(Debug, clap::Args)]
#[command(after_help = "Example, in an MCP client's settings:\n  \
    {\"mcpServers\": {\"chess\": {\"command\": \"kibitzer\", \"args\": [\"mcp\"]}}}")]
pub struct Args {
    #[command(flatten)]
    database: DatabaseArgs,
    #[command(flatten)]
    log: LogArgs,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let _logs = args.log.start();
    shutdown::block_on(async {
        let stop = shutdown::signal()?;
        kibitzer_arena::serve_mcp(&args.database.path()?, stop).await
    })
}
