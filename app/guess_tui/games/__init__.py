"""Every sentence that both front ends say, in ASCII. Some are fixed: see docs/interface.md."""
