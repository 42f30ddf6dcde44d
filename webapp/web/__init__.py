"""Pages, API, exports, errors and headers, generic over problems."""
