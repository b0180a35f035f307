//! Paths with ends, a direction or an order.
