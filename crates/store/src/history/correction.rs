//! A change that a member makes to a circle's ledger, and its signed form, which others pass on.

use room::{Key, Name};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use strum::IntoStaticStr;

use super::{CircleId, LAST_SECOND, MatchId};
use crate::signing::{Signature, Signer};

/// It names a match by an `M` and a person by a `P`. Its JSON is signed and stored, so it must not change.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Correction<M = MatchId, P = Key> {
    /// From the standings. It stays in the list of matches.
    Strike(M),
    Restore(M),
    /// The two are one friend, who goes by the name of `into`.
    Join {
        device: P,
        into: P,
    },
    /// Gives a joined device its own row again.
    Separate(P),
    Rename(Name),
    /// Its author does.
    Leave,
    Rejoin,
}

/// Corrections apply in the order of these, which is the same on every machine.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct CorrectionId(pub(super) String);

impl TryFrom<String> for CorrectionId {
    type Error = &'static str;

    fn try_from(id: String) -> Result<CorrectionId, &'static str> {
        let fits = id.len() == 40 && id.bytes().all(|it| it.is_ascii_hexdigit());
        fits.then_some(CorrectionId(id))
            .ok_or("not a correction's id")
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Statement {
    pub(super) circle: CircleId,
    pub(super) by: Key,
    /// One above the highest that its author knew of. So it overrules all those, whatever the clocks say.
    pub(super) number: u32,
    /// Seconds since 1970, by its author's clock. It is only shown.
    pub(super) at: u64,
    pub(super) correction: Correction,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Signed {
    pub(super) statement: Statement,
    signature: Signature,
}

impl Statement {
    pub(super) fn signed_by(self, signer: &Signer) -> Signed {
        Signed {
            signature: signer.sign(&self.bytes()),
            statement: self,
        }
    }

    pub(super) fn id(&self) -> CorrectionId {
        let hash = Sha256::digest(self.bytes());
        CorrectionId(format!("{:08x}{}", self.number, hex::encode(&hash[..16])))
    }

    fn bytes(&self) -> Vec<u8> {
        let json = serde_json::to_vec(self).expect("it has no map, and no float");
        [&b"doudizhu correction "[..], &json].concat()
    }
}

impl Signed {
    /// Whether its author signed it, and could have made it with the game.
    pub(super) fn is_genuine(&self) -> bool {
        let statement = &self.statement;
        let could_be_typed = match &statement.correction {
            Correction::Rename(name) => name.as_str().parse::<Name>().is_ok(),
            _ => true,
        };
        could_be_typed
            && statement.at <= LAST_SECOND
            && self.signature.is_by(statement.by, &statement.bytes())
    }
}
