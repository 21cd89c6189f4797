//! The SQL that reads and writes rows. Both databases run the same, but for what [`Dialect`] names.

use super::{
    change::{Change, Committed, Operation},
    row::{Key, Kind},
};

/// When the store is full, an invitation that has gone unanswered for this long may be deleted.
const INVITATION_GRACE_SECONDS: i64 = 3600;

pub struct Dialect {
    /// The time, in Unix seconds.
    pub now: &'static str,
    /// The clauses that lock selected rows. SQLite has one writer, and so needs none.
    pub for_share: &'static str,
    pub for_update: &'static str,
    pub skip_locked: &'static str,
    /// Locks the number `$1` until the commit ends. It stands in for a row that does not exist, and
    /// so cannot be locked.
    pub lock_number: Option<&'static str>,
    /// A test write, which changes no record but fails wherever a move would.
    pub probe: &'static str,
}

pub enum Read {
    /// Those that exist, even if they have expired, in any order.
    Rows { kind: Kind, keys: Vec<Key> },
    /// One row, whose revision is the value of this column of `nimsum_count`.
    Count { counter: &'static str },
    /// The matches that have changed within so many seconds, without their data.
    ChangedMatches { seconds: i64 },
}

/// Statements that are run in one transaction.
pub struct Write {
    pub statements: Vec<Statement>,
    pub purpose: Purpose,
}

/// Tells SQLite when to empty its write-ahead log, which holds old copies of rows.
#[derive(Clone, Copy)]
pub enum Purpose {
    Save,
    /// It deletes somebody's data.
    Erase,
    Sweep,
}

pub struct Statement {
    pub sql: String,
    /// For `$1`, `$2` and so on.
    pub values: Vec<Value>,
    /// If this is set and the statement finds no row, the transaction is rolled back with this
    /// result.
    pub if_no_row: Option<Committed>,
}

pub enum Value {
    Key(Key),
    Number(i64),
    Text(String),
}

/// How a [`Write`] ended: with the number of rows that its statements found, or rolled back.
pub type Outcome = Result<u64, Committed>;

impl Statement {
    fn optional(sql: String, values: Vec<Value>) -> Self {
        Self { sql, values, if_no_row: None }
    }

    fn required(sql: String, values: Vec<Value>, if_no_row: Committed) -> Self {
        Self { sql, values, if_no_row: Some(if_no_row) }
    }

    pub fn outcome(&self, rows: u64) -> Outcome {
        self.if_no_row.filter(|_| rows == 0).map_or(Ok(rows), Err)
    }
}

impl Dialect {
    /// Gives the columns of a [`super::Row`]. `key_test` compares `key` with `$1`.
    pub fn select(&self, read: &Read, key_test: &str) -> String {
        let now = self.now;
        match read {
            Read::Rows { kind, .. } => format!(
                "SELECT key, revision, expires - {now}, data FROM {} WHERE {key_test}",
                kind.table()
            ),
            Read::Count { counter } => {
                format!(
                    "SELECT CAST(NULL AS bytea), {counter}, {counter}, CAST(NULL AS text) FROM nimsum_count"
                )
            }
            // Each change to a match renews it, so the last to expire were the last to change.
            Read::ChangedMatches { seconds } => format!(
                "SELECT key, revision, expires - {now}, CAST(NULL AS text) FROM nimsum_matches WHERE expires > {now} + {}",
                Kind::Match.lifetime() - seconds
            ),
        }
    }

    /// `changes` must be in order of kind and key. The rows that exist are locked first, in that
    /// order, then the keys of those that do not, and then the counts, so that two commits never
    /// wait for each other.
    ///
    /// A new row of a kind that is `full` takes the place of a disposable one.
    pub fn commit(
        &self,
        changes: &[Change],
        capacity: impl Fn(Kind) -> i64,
        full: &[Kind],
    ) -> Write {
        let (existing, new): (Vec<_>, Vec<_>) = changes.iter().partition(|it| it.revision > 0);
        let deleted = || existing.iter().filter(|it| matches!(it.operation, Operation::Delete));
        let mut statements: Vec<_> = existing.iter().map(|it| self.lock_or_update(it)).collect();
        statements.extend(new.iter().filter_map(|change| self.lock_key(change)));
        statements.extend(deleted().map(|change| {
            let sql = format!("DELETE FROM {} WHERE key = $1", change.kind.table());
            Statement::optional(sql, vec![Value::Key(change.key)])
        }));
        for change in new {
            statements.extend(self.insert_or_check_absent(
                change,
                capacity(change.kind),
                full.contains(&change.kind),
            ));
        }
        let erases = deleted().any(|change| matches!(change.kind, Kind::Player | Kind::Class));
        Write { statements, purpose: if erases { Purpose::Erase } else { Purpose::Save } }
    }

    fn lock_or_update(&self, change: &Change) -> Statement {
        let (kind, table) = (change.kind, change.kind.table());
        let mut values = vec![Value::Key(change.key), Value::Number(change.revision)];
        let lock =
            |clause| format!("SELECT 1 FROM {table} WHERE key = $1 AND revision = $2 {clause}");
        let sql = match &change.operation {
            Operation::Check => lock(self.for_share),
            Operation::Delete => lock(self.for_update),
            Operation::Put { data, renews, is_disposable, .. } => {
                values.push(Value::Text(data.clone()));
                let mut columns = String::from("revision = revision + 1, data = $3");
                if *renews {
                    columns += &format!(", expires = {} + {}", self.now, kind.lifetime());
                }
                if kind == Kind::Match {
                    columns += &format!(", is_cancelled = {is_disposable}");
                }
                format!("UPDATE {table} SET {columns} WHERE key = $1 AND revision = $2")
            }
        };
        Statement::required(sql, values, Committed::Conflict)
    }

    fn lock_key(&self, change: &Change) -> Option<Statement> {
        let number = change.key.to_id() as i64 ^ change.kind as i64;
        Some(Statement::optional(self.lock_number?.into(), vec![Value::Number(number)]))
    }

    fn insert_or_check_absent(
        &self,
        change: &Change,
        capacity: i64,
        is_full: bool,
    ) -> Vec<Statement> {
        let (kind, table, now) = (change.kind, change.kind.table(), self.now);
        let key = || Value::Key(change.key);
        let Operation::Put { data, is_disposable, class, .. } = &change.operation else {
            let sql = format!(
                "SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM {table} WHERE key = $1 AND expires > {now})"
            );
            return vec![Statement::required(sql, vec![key()], Committed::Conflict)];
        };
        let remove_expired = format!("DELETE FROM {table} WHERE key = $1 AND expires <= {now}");
        let mut statements = vec![Statement::optional(remove_expired, vec![key()])];

        if let Some(counter) = kind.counter() {
            let (sql, values) = match self.disposable(kind).filter(|_| is_full) {
                Some(other) => (format!("DELETE FROM {table} WHERE key = {other}"), Vec::new()),
                // A row that has appeared since it was read needs no room. It is a conflict, below.
                None => (
                    format!(
                        "SELECT 1 FROM nimsum_count WHERE {counter} < $2 OR EXISTS (SELECT 1 FROM {table} WHERE key = $1) {}",
                        self.for_update
                    ),
                    vec![key(), Value::Number(capacity)],
                ),
            };
            statements.push(Statement::required(sql, values, Committed::Full(kind)));
        }

        // Only a player at revision 1 is ever deleted to make room.
        let revision = if kind == Kind::Player && !is_disposable { 2 } else { 1 };
        let (column, value) = if class.is_some() { (", class", ", $3") } else { ("", "") };
        let sql = format!(
            "INSERT INTO {table} (key, data, revision, expires{column})
             VALUES ($1, $2, {revision}, {now} + {}{value}) ON CONFLICT DO NOTHING",
            kind.lifetime()
        );
        let values = [key(), Value::Text(data.clone())].into_iter().chain(class.map(Value::Key));
        statements.push(Statement::required(sql, values.collect(), Committed::Conflict));
        statements
    }

    /// An expression for the key of the row that will be missed least, if this kind has such rows.
    fn disposable(&self, kind: Kind) -> Option<String> {
        let oldest = |test: &str| {
            let (table, lock) = (kind.table(), self.skip_locked);
            format!("(SELECT key FROM {table} WHERE {test} ORDER BY expires LIMIT 1 {lock})")
        };
        match kind {
            Kind::Player => Some(oldest("revision = 1")),
            Kind::Match => {
                let left = kind.lifetime() - INVITATION_GRACE_SECONDS;
                let unanswered = format!("revision = 1 AND expires < {} + {left}", self.now);
                Some(format!("coalesce({}, {})", oldest("is_cancelled"), oldest(&unanswered)))
            }
            _ => None,
        }
    }

    /// Deletes up to `most` expired rows of each kind.
    pub fn sweep(&self, most: i64) -> Write {
        let Self { now, skip_locked, .. } = self;
        let sweep = |kind: Kind| {
            let table = kind.table();
            let sql = format!(
                "DELETE FROM {table} WHERE key IN
                 (SELECT key FROM {table} WHERE expires <= {now} ORDER BY expires LIMIT {most} {skip_locked})"
            );
            Statement::optional(sql, Vec::new())
        };
        let expiring = [Kind::Player, Kind::Match, Kind::Class, Kind::Code, Kind::Session];
        let copies = Statement::optional(
            format!("DELETE FROM nimsum_unreadable WHERE expires <= {now}"),
            Vec::new(),
        );
        Write {
            statements: expiring.map(sweep).into_iter().chain([copies]).collect(),
            purpose: Purpose::Sweep,
        }
    }

    pub fn probe(&self) -> Write {
        let statement = Statement::optional(self.probe.into(), Vec::new());
        Write { statements: vec![statement], purpose: Purpose::Save }
    }
}
