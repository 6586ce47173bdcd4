//! Sorts instances of a technique, simplest first.

/// The items by rising cost, which is a small count. Those of equal cost keep their order.
///
/// Buckets keep the web download small: the standard sort adds much code for each item type.
pub fn cheapest_first<T>(items: impl IntoIterator<Item = T>, cost: impl Fn(&T) -> usize) -> Vec<T> {
    let mut buckets: Vec<Vec<T>> = Vec::new();
    for item in items {
        let cost = cost(&item);
        buckets.resize_with(buckets.len().max(cost + 1), Vec::new);
        buckets[cost].push(item);
    }
    buckets.into_iter().flatten().collect()
}
