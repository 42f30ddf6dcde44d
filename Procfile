web: gunicorn --config python:webapp.hosted 'webapp.hosted:app()'
