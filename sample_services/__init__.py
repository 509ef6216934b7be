"""The demo's businesses: each is a PPTalk document and a small Flask app that does what it describes."""
