//! What SQLite's failures mean to those who asked.

use crate::error::{ApiError, ArenaCode};

impl From<rusqlite::Error> for ApiError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::ErrorCode::{DiskFull, SystemIoFailure};
        let advice = match error.sqlite_error_code() {
            Some(DiskFull | SystemIoFailure) => "Make room on the disk, then try again.",
            _ => "Try again.",
        };
        ArenaCode::Storage
            .because(format!("The database failed ({error}), so nothing was changed. {advice}"))
    }
}

/// Whether the database failed, as on a full disk, rather than some input being wrong.
pub fn is_storage_failure(error: &anyhow::Error) -> bool {
    use rusqlite::ErrorCode::{DatabaseCorrupt, NotADatabase};
    error.chain().any(|cause| {
        let code = cause.downcast_ref().and_then(rusqlite::Error::sqlite_error_code);
        code.is_some_and(|code| !matches!(code, DatabaseCorrupt | NotADatabase))
            || cause.downcast_ref().is_some_and(|error: &ApiError| error.is(ArenaCode::Storage))
    })
}
