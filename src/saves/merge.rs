//! Merging two copies of a save.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::coach::Progress;
use crate::game::{Dailies, Records};

/// How two copies of a save become one. Doing it again must change nothing.
pub(super) trait Merge: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// Takes in a later copy from this device.
    fn merge(&mut self, later: &Self);

    /// Takes in a copy from an export.
    fn restore(&mut self, exported: &Self) {
        self.merge(exported);
    }

    fn merged(&self, later: &Self) -> Self {
        let mut both = self.clone();
        both.merge(later);
        both
    }
}

impl Merge for Records {
    fn merge(&mut self, later: &Self) {
        Records::merge(self, later);
    }
}

impl Merge for Dailies {
    fn merge(&mut self, later: &Self) {
        Dailies::merge(self, later);
    }
}

impl Merge for Progress {
    fn merge(&mut self, later: &Self) {
        Progress::merge(self, later);
    }
}
