from aerobat.cli import main

main()
