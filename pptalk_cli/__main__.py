from pptalk_cli.main import main

main(prog_name="pptalk")
