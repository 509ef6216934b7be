"""Little businesses, each a Flask app and a PPTalk document."""
