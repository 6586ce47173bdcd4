//! Moments in the player's own time zone.

use chrono::{DateTime, Local, NaiveDate, NaiveDateTime, Utc};

/// The date where the player is.
pub(super) fn local_date(moment: DateTime<Utc>) -> NaiveDate {
    local_time(moment).date()
}

/// The date and time there. A save may hold any moment, even the last that there is.
pub(super) fn local_time(moment: DateTime<Utc>) -> NaiveDateTime {
    let offset = *moment.with_timezone(&Local).offset();
    moment.naive_utc().checked_add_offset(offset).unwrap_or(moment.naive_utc())
}
