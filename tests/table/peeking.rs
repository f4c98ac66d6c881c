//! What a curious player can make of a home folder and the protocol page. It uses nothing of the
//! room, so that it also checks that page.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fs;
use std::path::Path;

use chacha20poly1305::XChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit};
use games::{Rules, View};
use rules::{Deal, Seed, Shown};
use serde::Deserialize;
use serde_json::Value;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

pub(crate) type Secret = [u8; 32];

fn hash(label: &str, parts: &[Secret]) -> Secret {
    let hash = Sha256::new_with_prefix(format!("doudizhu {label} 2"));
    hash.chain_update(parts.concat()).finalize().into()
}

/// In hex, or as a list of numbers.
fn secret(value: &Value) -> Option<Secret> {
    match value {
        Value::String(text) => hex::decode(text).ok()?.try_into().ok(),
        Value::Array(list) if list.len() == 32 => Secret::deserialize(value).ok(),
        _ => None,
    }
}

fn list(value: &Value) -> impl Iterator<Item = &Value> + Clone {
    value.as_array().into_iter().flatten()
}

/// All that is in some home folders.
#[derive(Default)]
pub(crate) struct Files {
    /// Every line of every saved match.
    pub(crate) saves: Vec<Value>,
    /// Every 32 bytes that are written out as text, or as numbers.
    values: BTreeSet<Secret>,
    /// Every 32 bytes in a row of the files that are no text.
    raw: HashSet<Secret>,
    /// Of the saves and the history. Decoding checks that each shows only what its seat may see.
    pub(crate) views: Vec<View>,
}

/// A deal whose key has been found.
#[derive(Clone)]
pub(crate) struct OpenedDeal {
    key: Secret,
    table: Value,
}

impl Files {
    pub(crate) fn of(homes: &[impl AsRef<Path>]) -> Files {
        let mut files = Files::default();
        homes.iter().for_each(|home| files.read(home.as_ref()));
        files
    }

    /// The game may be running, so a file may be gone or end in half a line.
    fn read(&mut self, path: &Path) {
        for entry in fs::read_dir(path).into_iter().flatten().flatten() {
            self.read(&entry.path());
        }
        let Ok(bytes) = fs::read(path) else { return };
        for run in bytes.split(|byte| !byte.is_ascii_hexdigit()) {
            let chunks = run.as_chunks::<64>().0.iter().take(2);
            (self.values).extend(chunks.flat_map(<Secret as hex::FromHex>::from_hex));
        }
        let Ok(text) = str::from_utf8(&bytes) else {
            self.raw.extend(bytes.array_windows::<32>());
            return self.read_history(path, &bytes);
        };
        let json = |line: &str| serde_json::from_str(line.split_once(' ')?.1).ok();
        for save in text.lines().filter_map(json) {
            self.search(&save);
            self.saves.push(save);
        }
    }

    fn read_history(&mut self, path: &Path, bytes: &[u8]) {
        if !bytes.starts_with(b"SQLite") {
            return;
        }
        let folder = TempDir::new().unwrap();
        let copy = folder.path().join("copy");
        fs::write(&copy, bytes).unwrap();
        let _ = fs::copy(
            path.with_extension("sqlite-wal"),
            folder.path().join("copy-wal"),
        );
        let rows = || -> rusqlite::Result<Vec<String>> {
            let history = rusqlite::Connection::open(&copy)?;
            let mut query =
                history.prepare("SELECT json FROM hands UNION SELECT json FROM matches")?;
            query.query_map([], |row| row.get(0))?.collect()
        };
        for row in rows().into_iter().flatten() {
            self.search(&serde_json::from_str(&row).unwrap());
        }
    }

    fn search(&mut self, value: &Value) {
        self.values.extend(secret(value));
        let inner = value.as_object().into_iter().flat_map(|it| it.values());
        let is_view = |it: &Value| {
            ["record", "deeds", "dealt"]
                .iter()
                .any(|at| !it[at].is_null())
        };
        match inner.clone().any(is_view) {
            true => self.views.push(View::deserialize(value).unwrap()),
            false => inner.chain(list(value)).for_each(|it| self.search(it)),
        }
    }

    pub(crate) fn hold(&self, secret: &Secret) -> bool {
        self.values.contains(secret) || self.raw.contains(secret)
    }

    /// The views that were saved during `round`.
    pub(crate) fn views_of(&self, round: &Secret) -> impl Iterator<Item = View> {
        let snapshots = self.saves.iter().map(|save| &save["snapshot"]);
        let during = snapshots.filter(|it| round_of(&it["table"]) == Some(*round));
        during.flat_map(|it| View::deserialize(&it["game"]))
    }

    /// The values that make one of the coins in these files.
    pub(crate) fn shares_of(&self, round: &Secret) -> Vec<Secret> {
        let is_share = |&value: &Secret| self.values.contains(&hash("coin", &[*round, value]));
        self.values.iter().copied().filter(is_share).collect()
    }

    /// Tries every value as a deal's key, as a lock's pad and as its one share, and every two shares.
    pub(crate) fn open_deals(&self) -> BTreeMap<Secret, OpenedDeal> {
        // By round: every lock that it has had, and the table with its shortest log.
        let mut sealed: BTreeMap<Secret, (BTreeSet<Secret>, &Value)> = BTreeMap::new();
        for table in self.saves.iter().map(|save| &save["snapshot"]["table"]) {
            let hand = &table["dealing"]["hand"];
            if let Some(round) = round_of(table).filter(|_| hand["log"].as_str() > Some("")) {
                let (locks, _) = sealed.entry(round).or_insert((BTreeSet::new(), table));
                locks.extend(list(&hand["locks"]["locked_keys"]).flat_map(secret));
            }
        }
        let open = |(round, (locks, table)): (Secret, (BTreeSet<Secret>, &Value))| {
            let (shares, mut pads) = (self.shares_of(&round), Vec::new());
            for &value in &self.values {
                pads.extend([value, hash("lock", &[round, value])]);
            }
            for &first in &shares {
                pads.extend(shares.iter().map(|&it| hash("lock", &[round, first, it])));
            }
            let unlock = |lock: Secret| {
                (pads.iter()).map(move |pad| std::array::from_fn(|at| lock[at] ^ pad[at]))
            };
            let mut keys = (self.values.iter().copied()).chain(locks.into_iter().flat_map(unlock));
            let log = hex::decode(table["dealing"]["hand"]["log"].as_str()?).ok()?;
            let key = keys.find(|&key| decrypts(key, &log))?;
            let table = table.clone();
            Some((round, OpenedDeal { key, table }))
        };
        sealed.into_iter().filter_map(open).collect()
    }
}

pub(crate) fn round_of(table: &Value) -> Option<Secret> {
    secret(&table["dealing"]["round"]["id"])
}

fn decrypts(key: Secret, log: &[u8]) -> bool {
    let (nonce, text) = log.split_first_chunk::<24>().unwrap();
    let cipher = XChaCha20Poly1305::new(&hash("log", &[key]).into());
    cipher.decrypt(nonce.into(), text).is_ok()
}

impl OpenedDeal {
    fn rules(&self) -> Rules {
        Rules::deserialize(&self.table["setup"]["rules"]).unwrap()
    }

    fn mixed_coins(&self) -> Secret {
        let round = &self.table["dealing"]["round"];
        let coins = list(&round["parts"]).map(|part| &part["Coin"]);
        let parts = [&round["id"]].into_iter().chain(coins).flat_map(secret);
        hash("coins", &Vec::from_iter(parts))
    }

    fn seed(&self) -> Secret {
        hash("seed", &[self.key, self.mixed_coins()])
    }

    /// The key, and what is made of it that would give cards away as well.
    pub(crate) fn secrets(&self) -> [Secret; 4] {
        let [order, log] = ["order", "log"].map(|label| hash(label, &[self.key]));
        [self.key, self.seed(), order, log]
    }

    /// Each card of a hidden deck with its salt, in the order of dealing.
    pub(crate) fn deck(&self) -> Vec<(u8, Secret)> {
        let mut cards = self.rules().hidden_deck().unwrap_or_default();
        let mut dice = Seed(hash("order", &[self.key])).dice();
        dice.shuffle(&mut cards);
        let mut deck = Vec::from_iter(cards.into_iter().map(|card| (card, dice.seed().0)));
        Seed(self.mixed_coins()).dice().shuffle(&mut deck);
        deck
    }

    /// Whether it gives the cards that `view` shows, and that view shows some.
    pub(crate) fn gives_cards_of(&self, view: &View) -> bool {
        let (deck, shown) = (self.deck(), view.shown());
        let lying = |it: &Shown| Shown::at(it.places.start, it.places.clone().map(|at| deck[at].0));
        let deal = Deal {
            seed: Seed(self.seed()),
            seats: view.seats(),
            opener: view.opener(),
            redeals: u8::deserialize(&self.table["dealing"]["round"]["redeals"]).unwrap(),
        };
        view.follows(&deal) || (!shown.is_empty() && shown.iter().all(|it| *it == lying(it)))
    }
}

/// The seeds and shares in saves of format 1, where each deal followed from either.
pub(crate) fn secrets_of_format_1(files: &Files) -> BTreeSet<Secret> {
    let of_save = |save: &Value| {
        let (secrets, dealing) = (&save["secrets"], &save["snapshot"]["table"]["dealing"]);
        let shares = list(&secrets["shares"]).chain(list(&dealing["proof"]["shares"]));
        let seed = &secrets["origin"]["Dealt"]["seed"];
        Vec::from_iter(shares.chain([seed]).flat_map(secret))
    };
    files.saves.iter().flat_map(of_save).collect()
}
