packages:
  - packages/*
  - apps/*
  - tests

# No dependency needs an install script, and the root's `prepare` is only for those who install from git.
ignoreScripts: true
