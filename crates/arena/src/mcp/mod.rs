//! The arena as MCP tools. A call carries all that it needs, so there is no session to lose.

mod coach;
mod hosts;
mod play;
mod scoring;

use std::path::Path;
use std::sync::Arc;

use axum::http::request::Parts;
use futures_util::future::BoxFuture;
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, Implementation, ListToolsResult,
    PaginatedRequestParams, ServerCapabilities, ServerConfig, Tool, ToolAnnotations,
};
use rmcp::schemars::JsonSchema;
use rmcp::service::{RequestContext, ServerInitializeError};
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::{StreamableHttpServerConfig, StreamableHttpService};
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use self::coach::{Analyse, Castling, Explain, Review};
use self::play::{Act, GetView};
pub use self::scoring::{ScoreMoves, Scores};
use crate::access::Privilege;
use crate::error::{ApiError, ErrorBody};
use crate::game::Host;
use crate::json::from_value;
use crate::protocol::NewGame;
use crate::{Arena, Capacity};

const INSTRUCTIONS: &str = "A chess referee and coach. To play: call new_game, then view, then act \
    with one move at a time, until the view has an outcome. analyse, explain, castling and \
    score_moves answer questions about a position, and review about a finished game.";

/// A tool, as its arguments. The description and their comments are all that a model reads.
trait Call: DeserializeOwned + JsonSchema + 'static {
    const NAME: &str;
    const DESCRIPTION: &str;
    const NEEDS_ADMIN: bool;
    const IS_READ_ONLY: bool = false;

    fn read(arguments: Value) -> Result<Self, ApiError> {
        from_value(arguments)
    }

    fn answer(self, arena: &Arena) -> impl Future<Output = Result<Value, ApiError>> + Send;

    fn tool() -> Tool {
        let hints = ToolAnnotations::new().read_only(Self::IS_READ_ONLY).destructive(false);
        let tool = Tool::new(Self::NAME, Self::DESCRIPTION, Arc::default());
        let mut tool = tool.with_input_schema::<Self>().with_annotations(hints.open_world(false));
        hosts::make_plain(Arc::make_mut(&mut tool.input_schema));
        tool
    }
}

async fn call<T: Call>(arena: &Arena, who: Privilege, arguments: Value) -> Result<Value, ApiError> {
    if T::NEEDS_ADMIN {
        who.ensure_admin()?;
    }
    T::read(arguments)?.answer(arena).await
}

#[derive(Clone, Debug)]
pub struct Tools(Arena);

impl ServerHandler for Tools {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("kibitzer", env!("CARGO_PKG_VERSION")))
            .with_instructions(INSTRUCTIONS)
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let playing = [NewGame::tool(), GetView::tool(), Act::tool()];
        let asking = [
            Analyse::tool(),
            Explain::tool(),
            Castling::tool(),
            ScoreMoves::tool(),
            Review::tool(),
        ];
        Ok(ListToolsResult::with_all_items(playing.into_iter().chain(asking).collect()))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        // Whoever has the process's pipes started it.
        let is_admin = context.extensions.get::<Parts>().is_none_or(|http| {
            http.extensions.get::<Privilege>().is_some_and(|privilege| privilege.is_admin)
        });
        let (arena, who) = (&self.0, Privilege { is_admin });
        let mut arguments = request.arguments.unwrap_or_default();
        hosts::tidy(&mut arguments);
        let arguments = Value::Object(arguments);
        let answer = async {
            Ok(match &*request.name {
                NewGame::NAME => call::<NewGame>(arena, who, arguments).await,
                GetView::NAME => call::<GetView>(arena, who, arguments).await,
                Act::NAME => call::<Act>(arena, who, arguments).await,
                Analyse::NAME => call::<Analyse>(arena, who, arguments).await,
                Explain::NAME => call::<Explain>(arena, who, arguments).await,
                Castling::NAME => call::<Castling>(arena, who, arguments).await,
                ScoreMoves::NAME => call::<ScoreMoves>(arena, who, arguments).await,
                Review::NAME => call::<Review>(arena, who, arguments).await,
                name => {
                    return Err(ErrorData::invalid_params(
                        format!("There is no tool {name}."),
                        None,
                    ));
                }
            })
        };
        // A refusal is a result and no protocol error, so that the model reads it.
        let result = match context.ct.run_until_cancelled(answer).await {
            Some(answer) => answer?,
            None => Err(ApiError::closing()),
        };
        let refused = |error| CallToolResult::structured_error(json!(ErrorBody { error }));
        Ok(result.map_or_else(refused, CallToolResult::structured).into())
    }
}

pub fn over_http(arena: &Arena) -> StreamableHttpService<Tools, NeverSessionManager> {
    let config = StreamableHttpServerConfig::default()
        // The arena's own guard has checked `Host`, `Origin` and the size of the body.
        .disable_allowed_hosts()
        .with_legacy_session_mode(false)
        .with_json_response(true)
        .with_cancellation_token(arena.closing().child_token());
    let tools = Tools(arena.clone());
    StreamableHttpService::new(move || Ok(tools.clone()), Arc::default(), config)
}

/// Speaks MCP on standard input and output, with its games in `database`, until the input ends or
/// `stop` is ready.
pub async fn serve_mcp(database: &Path, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
    let opened = Arena::open(database, Host::Mcp, Capacity::default())?;
    tokio::select! {
        ended = converse(Tools(opened.arena.clone())) => ended,
        () = stop => Ok(()),
    }
}

/// Boxed, so that the library's code is compiled once, with this crate, and not again by a caller.
fn converse(tools: Tools) -> BoxFuture<'static, anyhow::Result<()>> {
    Box::pin(async {
        match tools.serve(rmcp::transport::stdio()).await {
            Ok(session) => Ok(session.waiting().await.map(drop)?),
            Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
            Err(error) => Err(error.into()),
        }
    })
}
